package java.lang;

/** A {@code byte} as an object. */
public final class Byte extends Number implements Comparable<Byte> {
    public static final Class<Byte> TYPE = byte.class;
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;
    public static final int SIZE = 8;
    public static final int BYTES = 1;

    /** The shared boxes of -128 to 127, each made when it is first wanted. */
    private static final Byte[] SHARED = new Byte[256];

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) {
        this(parseByte(text));
    }

    public static Byte valueOf(byte value) {
        int place = value + 128;
        if (SHARED[place] == null) {
            SHARED[place] = new Byte(value);
        }
        return SHARED[place];
    }

    public static Byte valueOf(String text) {
        return valueOf(parseByte(text));
    }

    public static Byte valueOf(String text, int radix) {
        return valueOf(parseByte(text, radix));
    }

    public static byte parseByte(String text) {
        return parseByte(text, 10);
    }

    public static byte parseByte(String text, int radix) {
        return (byte) Integer.parseWithin(text, radix, MIN_VALUE, MAX_VALUE);
    }

    public static String toString(byte value) {
        return Integer.toString(value);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xff;
    }

    public static int compare(byte first, byte second) {
        return first - second;
    }

    public static int hashCode(byte value) {
        return value;
    }

    @Override
    public byte byteValue() {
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
    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Byte that && value == that.value;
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
