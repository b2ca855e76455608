package java.time;

import java.internal.Times;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;

public enum Month implements TemporalAccessor, TemporalAdjuster {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int value) {
        if (value < 1 || value > 12) {
            throw new DateTimeException("Invalid value for " + ChronoField.MONTH_OF_YEAR + ": " + value);
        }
        return values()[value - 1];
    }

    public static Month from(TemporalAccessor value) {
        return of((int) Times.needed(value, ChronoField.MONTH_OF_YEAR, "Month"));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public Month plus(long amount) {
        return of(Math.floorMod(ordinal() + (int) (amount % 12), 12) + 1);
    }

    public Month minus(long amount) {
        return plus(-(amount % 12));
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return Times.displayName(this, style, locale);
    }

    public int length(boolean isLeapYear) {
        return this == FEBRUARY ? (isLeapYear ? 29 : 28) : 31 - ordinal() % 7 % 2;
    }

    public int minLength() {
        return length(false);
    }

    public int maxLength() {
        return length(true);
    }

    public int firstDayOfYear(boolean isLeapYear) {
        return (367 * ordinal() + 5) / 12 + 1 - (ordinal() < 2 ? 0 : isLeapYear ? 1 : 2);
    }

    public Month firstMonthOfQuarter() {
        return of(ordinal() / 3 * 3 + 1);
    }

    public boolean isSupported(TemporalField field) {
        return field == ChronoField.MONTH_OF_YEAR;
    }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) {
            throw Times.unsupported(field);
        }
        return getValue();
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.MONTH_OF_YEAR, getValue());
    }
}
