package java.text;

import java.internal.Locales;
import java.io.Serializable;
import java.util.Locale;
import java.util.Objects;

public class DecimalFormatSymbols implements Cloneable, Serializable {
    final Locale locale;
    private char point;
    private char separator;

    public DecimalFormatSymbols() {
        this(Locale.getDefault());
    }

    public DecimalFormatSymbols(Locale locale) {
        String signs = Locales.numberSigns(Objects.requireNonNull(locale));
        this.locale = locale;
        point = signs.charAt(0);
        separator = signs.charAt(1);
    }

    public static final DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static final DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char getDecimalSeparator() {
        return point;
    }

    public void setDecimalSeparator(char point) {
        this.point = point;
    }

    public char getGroupingSeparator() {
        return separator;
    }

    public void setGroupingSeparator(char separator) {
        this.separator = separator;
    }

    public boolean equals(Object other) {
        return other instanceof DecimalFormatSymbols that && locale.equals(that.locale) && point == that.point
                && separator == that.separator;
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
