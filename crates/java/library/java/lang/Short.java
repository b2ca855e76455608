package java.lang;

/** A {@code short} as an object. */
public final class Short extends Number implements Comparable<Short> {
    public static final Class<Short> TYPE = short.class;
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;
    public static final int SIZE = 16;
    public static final int BYTES = 2;

    /** The shared boxes of -128 to 127, each made when it is first wanted. */
    private static final Short[] SHARED = new Short[256];

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) {
        this(parseShort(text));
    }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) {
            return new Short(value);
        }
        int place = value + 128;
        if (SHARED[place] == null) {
            SHARED[place] = new Short(value);
        }
        return SHARED[place];
    }

    public static Short valueOf(String text) {
        return valueOf(parseShort(text));
    }

    public static Short valueOf(String text, int radix) {
        return valueOf(parseShort(text, radix));
    }

    public static short parseShort(String text) {
        return parseShort(text, 10);
    }

    public static short parseShort(String text, int radix) {
        return (short) Integer.parseWithin(text, radix, MIN_VALUE, MAX_VALUE);
    }

    public static String toString(short value) {
        return Integer.toString(value);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xffff;
    }

    public static int compare(short first, short second) {
        return first - second;
    }

    public static int hashCode(short value) {
        return value;
    }

    @Override
    public short shortValue() {
        return value;
    }

    @Override
    public int intValue() {
        return value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Short that && value == that.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return toString(value);
    }
}
