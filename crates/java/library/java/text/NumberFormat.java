package java.text;

import java.internal.BigReal;
import java.internal.BigWhole;
import java.internal.Locales;
import java.io.Serializable;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers, money and percentages. */
public abstract class NumberFormat implements Serializable, Cloneable {
    int leastWholeDigits = 1;
    int mostWholeDigits = Integer.MAX_VALUE;
    int leastDecimals;
    int mostDecimals;
    boolean groups;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    NumberFormat() {}

    public static NumberFormat getInstance() {
        return getNumberInstance();
    }

    public static NumberFormat getInstance(Locale locale) {
        return getNumberInstance(locale);
    }

    public static NumberFormat getNumberInstance() {
        return new DecimalFormat();
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return inLocale("#,##0.###", locale);
    }

    public static NumberFormat getIntegerInstance() {
        return new DecimalFormat("#,##0");
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        return inLocale("#,##0", locale);
    }

    public static NumberFormat getPercentInstance() {
        return new DecimalFormat("#,##0%");
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return inLocale(Locales.percentPattern(locale), locale);
    }

    public static NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(Locale.getDefault());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        DecimalFormat money = inLocale(Locales.moneyPattern(locale), locale);
        money.hasCurrency = true;
        return money;
    }

    public final String format(double number) {
        return formatBinary(number);
    }

    public final String format(long number) {
        return formatDecimal(Long.toString(number));
    }

    public final String format(Object number) {
        if (number instanceof BigWhole || number instanceof BigReal || number instanceof Long) {
            return formatDecimal(number.toString());
        }
        if (number instanceof Number other) {
            return formatBinary(other.doubleValue());
        }
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    public int getMinimumIntegerDigits() {
        return leastWholeDigits;
    }

    public void setMinimumIntegerDigits(int count) {
        leastWholeDigits = Math.max(count, 0);
        mostWholeDigits = Math.max(mostWholeDigits, leastWholeDigits);
    }

    public int getMaximumIntegerDigits() {
        return mostWholeDigits;
    }

    public void setMaximumIntegerDigits(int count) {
        mostWholeDigits = Math.max(count, 0);
        leastWholeDigits = Math.min(leastWholeDigits, mostWholeDigits);
    }

    public int getMinimumFractionDigits() {
        return leastDecimals;
    }

    public void setMinimumFractionDigits(int count) {
        leastDecimals = Math.max(count, 0);
        mostDecimals = Math.max(mostDecimals, leastDecimals);
    }

    public int getMaximumFractionDigits() {
        return mostDecimals;
    }

    public void setMaximumFractionDigits(int count) {
        mostDecimals = Math.max(count, 0);
        leastDecimals = Math.min(leastDecimals, mostDecimals);
    }

    public boolean isGroupingUsed() {
        return groups;
    }

    public void setGroupingUsed(boolean groups) {
        this.groups = groups;
    }

    public RoundingMode getRoundingMode() {
        return rounding;
    }

    public void setRoundingMode(RoundingMode rounding) {
        if (rounding == null) {
            throw new NullPointerException();
        }
        this.rounding = rounding;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private static DecimalFormat inLocale(String pattern, Locale locale) {
        return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
    }

    abstract String formatBinary(double number);

    abstract String formatDecimal(String number);
}
