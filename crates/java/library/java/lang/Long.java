package java.lang;

/** A {@code long} as an object. */
public final class Long extends Number implements Comparable<Long> {
    public static final Class<Long> TYPE = long.class;
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    /** The shared boxes of -128 to 127, each made when it is first wanted. */
    private static final Long[] SHARED = new Long[256];

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        this(parseLong(text));
    }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) {
            return new Long(value);
        }
        int place = (int) value + 128;
        if (SHARED[place] == null) {
            SHARED[place] = new Long(value);
        }
        return SHARED[place];
    }

    public static Long valueOf(String text) {
        return valueOf(parseLong(text));
    }

    public static Long valueOf(String text, int radix) {
        return valueOf(parseLong(text, radix));
    }

    public static long parseLong(String text) {
        return parseLong(text, 10);
    }

    public static native long parseLong(String text, int radix);

    public static String toString(long value) {
        return toString(value, 10);
    }

    public static native String toString(long value, int radix);

    public static native String toUnsignedString(long value, int radix);

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static int compare(long first, long second) {
        return first == second ? 0 : first < second ? -1 : 1;
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static native long reverse(long value);

    public static int numberOfTrailingZeros(long value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    public static long highestOneBit(long value) {
        return reverse(lowestOneBit(reverse(value)));
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> (SIZE - distance);
    }

    public static long rotateRight(long value, int distance) {
        return rotateLeft(value, SIZE - distance);
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public static long sum(long first, long second) {
        return first + second;
    }

    public static long max(long first, long second) {
        return Math.max(first, second);
    }

    public static long min(long first, long second) {
        return Math.min(first, second);
    }

    @Override
    public int intValue() {
        return (int) value;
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
    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Long that && value == that.value;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public String toString() {
        return toString(value);
    }

    public static int compareUnsigned(long one, long other) {
        return compare(one + MIN_VALUE, other + MIN_VALUE);
    }
}
