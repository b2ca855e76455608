package java.internal;

/** Rounding and layout of numbers that are written in decimal, such as {@code -12.5} or {@code 1.0E-7}. */
public final class Decimals {
    /** The ordinal of {@code RoundingMode.HALF_UP}: every {@code mode} here is such an ordinal. */
    public static final int HALF_UP = 4;

    private Decimals() {}

    /**
     * The size of {@code number} times ten to the {@code shift}, rounded to at most {@code places} decimals,
     * and written without a sign, an exponent or zeros at the end of its fraction.
     */
    public static native String round(String number, int shift, int places, int mode);

    /** As {@link #round}, on the digits that Java prints, but a tie is settled by the exact binary value. */
    public static native String roundDouble(double number, int shift, int places, int mode);

    /** Whether dropping digits that are not all zero raises the size of what is kept. */
    public static native boolean roundsAway(int mode, boolean negative, int droppedAgainstHalf, boolean keptIsOdd);

    /** Every digit of a finite double. */
    public static native String exact(double number);

    /** The power of ten of the first digit that is not zero, or 0 if there is none. */
    public static native int exponent(String number);

    /** Puts commas in the run of digits that starts the text. */
    public static native String group(String digits, int size);

    public static String magnitude(String number) {
        return number.startsWith("-") ? number.substring(1) : number;
    }

    /** Adds zeros until there are at least {@code places} decimals. */
    public static String padFraction(String digits, int places) {
        int point = digits.indexOf('.', 0);
        if (point < 0) {
            return places == 0 ? digits : digits + "." + "0".repeat(places);
        }
        int missing = places - (digits.length() - point - 1);
        return missing > 0 ? digits + "0".repeat(missing) : digits;
    }
}
