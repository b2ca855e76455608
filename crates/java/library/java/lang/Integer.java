package java.lang;

/** An {@code int} as an object. */
public final class Integer extends Number implements Comparable<Integer> {
    public static final Class<Integer> TYPE = int.class;
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    /** The shared boxes of -128 to 127, each made when it is first wanted. */
    private static final Integer[] SHARED = new Integer[256];

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        this(parseInt(text));
    }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) {
            return new Integer(value);
        }
        int place = value + 128;
        if (SHARED[place] == null) {
            SHARED[place] = new Integer(value);
        }
        return SHARED[place];
    }

    public static Integer valueOf(String text) {
        return valueOf(parseInt(text));
    }

    public static Integer valueOf(String text, int radix) {
        return valueOf(parseInt(text, radix));
    }

    public static int parseInt(String text) {
        return parseInt(text, 10);
    }

    public static native int parseInt(String text, int radix);

    static int parseWithin(String text, int radix, int least, int most) {
        int value = parseInt(text, radix);
        if (value < least || value > most) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    public static String toString(int value) {
        return Long.toString(value, 10);
    }

    public static String toString(int value, int radix) {
        return Long.toString(value, radix);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xffffffffL;
    }

    public static String toUnsignedString(int value, int radix) {
        return Long.toString(toUnsignedLong(value), radix);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    public static int compare(int first, int second) {
        return first == second ? 0 : first < second ? -1 : 1;
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int bitCount(int value) {
        return Long.bitCount(toUnsignedLong(value));
    }

    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(toUnsignedLong(value)) - SIZE;
    }

    public static int reverse(int value) {
        return (int) (Long.reverse(value) >>> SIZE);
    }

    public static int numberOfTrailingZeros(int value) {
        return bitCount(lowestOneBit(value) - 1);
    }

    public static int highestOneBit(int value) {
        return reverse(lowestOneBit(reverse(value)));
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> (SIZE - distance);
    }

    public static int rotateRight(int value, int distance) {
        return rotateLeft(value, SIZE - distance);
    }

    public static int hashCode(int value) {
        return value;
    }

    public static int sum(int first, int second) {
        return first + second;
    }

    public static int max(int first, int second) {
        return Math.max(first, second);
    }

    public static int min(int first, int second) {
        return Math.min(first, second);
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
    public int compareTo(Integer other) {
        // Written out, since a sort spends its time here.
        return value < other.value ? -1 : value == other.value ? 0 : 1;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Integer that && value == that.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return toString(value);
    }

    public static int compareUnsigned(int one, int other) {
        return compare(one + MIN_VALUE, other + MIN_VALUE);
    }

    public static int divideUnsigned(int dividend, int divisor) {
        return (int) (toUnsignedLong(dividend) / toUnsignedLong(divisor));
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return (int) (toUnsignedLong(dividend) % toUnsignedLong(divisor));
    }

    public static int reverseBytes(int value) {
        return rotateLeft(value & 0xff00ff00, 8) | rotateRight(value & 0x00ff00ff, 8);
    }
}
