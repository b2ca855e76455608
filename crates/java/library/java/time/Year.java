package java.time;

import java.internal.Times;
import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public final class Year implements Temporal, TemporalAdjuster, Comparable<Year>, Serializable {
    private final LocalDate start;

    private Year(LocalDate start) {
        this.start = start;
    }

    public static Year of(int year) {
        return new Year(LocalDate.of(year, 1, 1));
    }

    public static Year from(TemporalAccessor value) {
        return of((int) Times.needed(value, ChronoField.YEAR, "Year"));
    }

    public static boolean isLeap(long year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    }

    public int getValue() {
        return start.getYear();
    }

    public boolean isLeap() {
        return start.isLeapYear();
    }

    public int length() {
        return start.lengthOfYear();
    }

    public LocalDate atDay(int day) {
        return start.withDayOfYear(day);
    }

    public YearMonth atMonth(int month) {
        return YearMonth.of(getValue(), month);
    }

    public YearMonth atMonth(Month month) {
        return atMonth(month.getValue());
    }

    public boolean isSupported(TemporalField field) {
        return field == ChronoField.YEAR || field == ChronoField.YEAR_OF_ERA;
    }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) {
            throw Times.unsupported(field);
        }
        return start.getLong(field);
    }

    public Year with(TemporalField field, long value) {
        ((ChronoField) field).checkValidValue(value);
        getLong(field);
        return new Year(start.with(field, value));
    }

    public Year plus(long amount, TemporalUnit unit) {
        return new Year(start.plus(amount, supported(unit)));
    }

    public long until(Temporal end, TemporalUnit unit) {
        return start.until(from(end).start, supported(unit));
    }

    public static Year now() {
        return from(LocalDate.now());
    }

    public static Year parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, Year::from);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.YEAR, getValue());
    }

    public int compareTo(Year other) {
        return start.compareTo(other.start);
    }

    public Year minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public Year plus(TemporalAmount amount) {
        return (Year) amount.addTo(this);
    }

    public Year minus(TemporalAmount amount) {
        return (Year) amount.subtractFrom(this);
    }

    public Year with(TemporalAdjuster adjuster) {
        return (Year) adjuster.adjustInto(this);
    }

    public Year plusYears(long amount) {
        return plus(amount, ChronoUnit.YEARS);
    }

    public Year minusYears(long amount) {
        return plusYears(-amount);
    }

    public boolean isBefore(Year other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(Year other) {
        return compareTo(other) > 0;
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public boolean equals(Object other) {
        return other instanceof Year that && compareTo(that) == 0;
    }

    public int hashCode() {
        return getValue();
    }

    public String toString() {
        return Integer.toString(getValue());
    }

    private static TemporalUnit supported(TemporalUnit unit) {
        if (((ChronoUnit) unit).compareTo(ChronoUnit.YEARS) < 0) {
            throw Times.unsupported(unit);
        }
        return unit;
    }
}
