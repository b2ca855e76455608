package java.math;

/** Arithmetic on whole numbers that are held as their sign and then their 32-bit words, lowest first. */
final class Words {
    private Words() {}

    static native int[] of(long value);

    static native int[] parse(String text, int radix);

    static native String text(int[] number, int radix);

    static native int compare(int[] first, int[] second);

    static native int[] add(int[] first, int[] second);

    static native int[] subtract(int[] first, int[] second);

    static native int[] multiply(int[] first, int[] second);

    static native int[] divide(int[] dividend, int[] divisor);

    static native int[] remainder(int[] dividend, int[] divisor);

    static native int[] gcd(int[] first, int[] second);

    static native int[] pow(int[] base, int exponent);

    static native int[] modPow(int[] base, int[] exponent, int[] modulus);

    static native int[] modInverse(int[] number, int[] modulus);

    static native int[] sqrt(int[] number);

    static native int[] and(int[] first, int[] second);

    static native int[] or(int[] first, int[] second);

    static native int[] xor(int[] first, int[] second);

    /** Shifts right if the distance is negative. */
    static native int[] shift(int[] number, long distance);
}
