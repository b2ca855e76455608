package java.text;

import java.internal.Decimals;
import java.internal.Formatting;
import java.internal.Host;
import java.internal.Locales;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers to a pattern such as {@code #,##0.00}. */
public class DecimalFormat extends NumberFormat {
    /** From here on, Java gives some doubles more digits than the fewest that would tell them apart. */
    private static final double LEAST_IRREGULAR = 1L << 54;

    private static final int SURE_DIGITS = 15;

    private String positivePrefix;
    private String positiveSuffix;
    private String negativePrefix;
    private String negativeSuffix;
    private Locale locale = Locale.getDefault();
    private String signs = Locales.US_SIGNS;
    private int shift;
    private int groupSize;
    private int exponentZeros;
    private boolean alwaysShowsPoint;
    boolean hasCurrency;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        read(pattern);
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        useSymbols(symbols);
        read(pattern);
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        useSymbols(symbols);
        checkCurrency();
    }

    public void applyPattern(String pattern) {
        read(pattern);
    }

    public int getGroupingSize() {
        return groupSize;
    }

    public void setGroupingSize(int size) {
        if (size < 0 || size > Byte.MAX_VALUE) {
            throw new IllegalArgumentException("newValue is out of valid range. value: " + size);
        }
        groupSize = size;
    }

    public void setDecimalSeparatorAlwaysShown(boolean shown) {
        alwaysShowsPoint = shown;
    }

    public void setPositivePrefix(String prefix) {
        positivePrefix = prefix;
    }

    public void setPositiveSuffix(String suffix) {
        positiveSuffix = suffix;
    }

    public void setNegativePrefix(String prefix) {
        negativePrefix = prefix;
    }

    public void setNegativeSuffix(String suffix) {
        negativeSuffix = suffix;
    }

    @Override
    final String formatBinary(double number) {
        if (Double.isNaN(number)) {
            return "NaN";
        }
        double scaled = number * (shift == 0 ? 1 : shift == 2 ? 100 : 1000);
        String text = Double.toString(scaled);
        if (Double.isInfinite(scaled)) {
            return signed(text, "\u221e");
        }
        boolean showsAll = exponentZeros == 0 || (long) mostWholeDigits + mostDecimals > SURE_DIGITS;
        if (showsAll && Math.abs(scaled) >= LEAST_IRREGULAR) {
            Host.refuse("A DecimalFormat of a double as large as " + text + " is not supported here.");
        }
        if (Math.abs(scaled) < 0.001 && isUsualForNumbers()) {
            return signed(text, digits(Decimals.exact(scaled), 0, false));
        }
        return signed(text, digits(text, 0, true));
    }

    @Override
    final String formatDecimal(String number) {
        return signed(number, digits(number, shift, false));
    }

    private void useSymbols(DecimalFormatSymbols symbols) {
        locale = symbols.locale;
        signs = "" + symbols.getDecimalSeparator() + symbols.getGroupingSeparator();
    }

    /** Money has signs of its own, which the symbols do not set. */
    private void checkCurrency() {
        if (hasCurrency && !(locale.equals(Locale.US) && signs.equals(Locales.US_SIGNS))) {
            Host.refuse("A DecimalFormat of money with symbols other than those of the US is not supported here.");
        }
    }

    private void read(String pattern) {
        hasCurrency = pattern.indexOf('\u00a4') >= 0;
        checkCurrency();
        DecimalPattern positive = new DecimalPattern(pattern, 0);
        positivePrefix = positive.prefix;
        positiveSuffix = positive.suffix;
        negativePrefix = "-" + positivePrefix;
        negativeSuffix = positiveSuffix;
        if (positive.end + 1 < pattern.length()) {
            DecimalPattern negative = new DecimalPattern(pattern, positive.end + 1);
            if (!negative.prefix.equals(positivePrefix) || !negative.suffix.equals(positiveSuffix)) {
                negativePrefix = negative.prefix;
                negativeSuffix = negative.suffix;
            }
        }
        shift = positive.shift;
        groupSize = positive.groupSize;
        groups = groupSize > 0;
        exponentZeros = positive.exponentZeros;
        alwaysShowsPoint = positive.hasPoint && (positive.wholeDigits == 0 || positive.decimals == 0);
        leastWholeDigits = positive.wholeZeros;
        mostWholeDigits = exponentZeros > 0 ? positive.wholeDigits : Integer.MAX_VALUE;
        leastDecimals = positive.decimalZeros;
        mostDecimals = positive.decimals;
    }

    /** Only with these settings does Java see that 0.0005 is a little over the half. */
    private boolean isUsualForNumbers() {
        return rounding == RoundingMode.HALF_EVEN && groups && groupSize == 3 && shift == 0 && exponentZeros == 0
                && leastWholeDigits == 1 && mostWholeDigits >= 10 && leastDecimals == 0 && mostDecimals == 3;
    }

    private String signed(String number, String plain) {
        String digits = Formatting.withSigns(plain, signs);
        return number.startsWith("-") ? negativePrefix + digits + negativeSuffix
                : positivePrefix + digits + positiveSuffix;
    }

    private String digits(String number, int shift, boolean isDouble) {
        if (exponentZeros > 0) {
            return scientific(number, shift, isDouble);
        }
        // Java takes a number for zero if it starts two places too late, even when it rounds up.
        boolean vanishes = Decimals.exponent(number) + shift + 1 < -mostDecimals;
        return plain(vanishes ? "0" : round(number, shift, mostDecimals, isDouble));
    }

    private String round(String number, int shift, int places, boolean isDouble) {
        int mode = rounding.ordinal();
        return isDouble ? Decimals.roundDouble(Double.parseDouble(number), shift, places, mode)
                : Decimals.round(number, shift, places, mode);
    }

    private String plain(String rounded) {
        String digits = Decimals.padFraction(rounded, leastDecimals);
        int point = digits.indexOf('.');
        String fraction = point < 0 ? "" : digits.substring(point);
        String whole = digits.startsWith("0") ? "" : digits.substring(0, digits.length() - fraction.length());
        whole = padLeft(whole, leastWholeDigits);
        whole = whole.substring(Math.max(whole.length() - mostWholeDigits, 0));
        if (whole.isEmpty() && fraction.isEmpty()) {
            whole = "0";
        }
        if (groups && groupSize > 0) {
            whole = Decimals.group(whole, groupSize);
        }
        return whole + (fraction.isEmpty() && alwaysShowsPoint ? "." : fraction);
    }

    private String scientific(String number, int shift, boolean isDouble) {
        int first = Decimals.exponent(number);
        String rounded = round(number, -first, mostWholeDigits + mostDecimals - 1, isDouble);
        boolean isZero = rounded.equals("0");
        int power = first + shift + (rounded.equals("10") ? 1 : 0);
        String digits = rounded.equals("10") ? "1" : rounded.replace(".", "");

        // With optional whole digits, as in ##0.#E0, the exponent is a multiple of their number.
        boolean isStepped = mostWholeDigits > 1 && mostWholeDigits > leastWholeDigits;
        int wholeCount = !isStepped ? leastWholeDigits : isZero ? 1 : Math.floorMod(power, mostWholeDigits) + 1;
        int exponent = isZero ? 0 : power + 1 - wholeCount;
        int least = Math.max(leastWholeDigits + leastDecimals, wholeCount);
        digits = (isZero ? "" : digits) + "0".repeat(Math.max(least - (isZero ? 0 : digits.length()), 0));

        String point = digits.length() > wholeCount || alwaysShowsPoint ? "." : "";
        return digits.substring(0, wholeCount) + point + digits.substring(wholeCount) + (exponent < 0 ? "E-" : "E")
                + padLeft(Integer.toString(Math.abs(exponent)), exponentZeros);
    }

    private static String padLeft(String digits, int length) {
        return "0".repeat(Math.max(length - digits.length(), 0)) + digits;
    }
}
