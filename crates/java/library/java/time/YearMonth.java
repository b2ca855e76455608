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
import java.time.temporal.UnsupportedTemporalTypeException;

public final class YearMonth implements Temporal, TemporalAdjuster, Comparable<YearMonth>, Serializable {
    private final LocalDate start;

    private YearMonth(LocalDate start) {
        this.start = start;
    }

    public static YearMonth of(int year, int month) {
        return new YearMonth(LocalDate.of(year, month, 1));
    }

    public static YearMonth of(int year, Month month) {
        return of(year, month.getValue());
    }

    public static YearMonth from(TemporalAccessor value) {
        int year = (int) Times.needed(value, ChronoField.YEAR, "YearMonth");
        return of(year, (int) Times.needed(value, ChronoField.MONTH_OF_YEAR, "YearMonth"));
    }

    public static YearMonth parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ofPattern("uuuu-MM"));
    }

    public int getYear() {
        return start.getYear();
    }

    public int getMonthValue() {
        return start.getMonthValue();
    }

    public Month getMonth() {
        return start.getMonth();
    }

    public boolean isLeapYear() {
        return start.isLeapYear();
    }

    public int lengthOfMonth() {
        return start.lengthOfMonth();
    }

    public int lengthOfYear() {
        return start.lengthOfYear();
    }

    public LocalDate atDay(int day) {
        return start.withDayOfMonth(day);
    }

    public LocalDate atEndOfMonth() {
        return atDay(lengthOfMonth());
    }

    public boolean isSupported(TemporalField field) {
        return field == ChronoField.YEAR || field == ChronoField.YEAR_OF_ERA || field == ChronoField.MONTH_OF_YEAR;
    }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) {
            throw Times.unsupported(field);
        }
        return start.getLong(field);
    }

    public YearMonth with(TemporalField field, long value) {
        ((ChronoField) field).checkValidValue(value);
        getLong(field);
        return new YearMonth(start.with(field, value));
    }

    public YearMonth plus(long amount, TemporalUnit unit) {
        return new YearMonth(start.plus(amount, supported(unit)));
    }

    public long until(Temporal end, TemporalUnit unit) {
        return start.until(from(end).start, supported(unit));
    }

    public static YearMonth now() {
        return from(LocalDate.now());
    }

    public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, YearMonth::from);
    }

    public Temporal adjustInto(Temporal temporal) {
        if (!temporal.isSupported(ChronoField.MONTH_OF_YEAR)) {
            throw new UnsupportedTemporalTypeException("Unsupported field: ProlepticMonth");
        }
        return temporal.plus(from(temporal).until(this, ChronoUnit.MONTHS), ChronoUnit.MONTHS);
    }

    public int compareTo(YearMonth other) {
        return start.compareTo(other.start);
    }

    public YearMonth minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public YearMonth plus(TemporalAmount amount) {
        return (YearMonth) amount.addTo(this);
    }

    public YearMonth minus(TemporalAmount amount) {
        return (YearMonth) amount.subtractFrom(this);
    }

    public YearMonth with(TemporalAdjuster adjuster) {
        return (YearMonth) adjuster.adjustInto(this);
    }

    public YearMonth plusMonths(long amount) {
        return plus(amount, ChronoUnit.MONTHS);
    }

    public YearMonth minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public YearMonth plusYears(long amount) {
        return plus(amount, ChronoUnit.YEARS);
    }

    public YearMonth minusYears(long amount) {
        return plusYears(-amount);
    }

    public boolean isBefore(YearMonth other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(YearMonth other) {
        return compareTo(other) > 0;
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public boolean equals(Object other) {
        return other instanceof YearMonth that && compareTo(that) == 0;
    }

    public int hashCode() {
        return getYear() ^ getMonthValue() << 27;
    }

    public String toString() {
        return Times.padded(getYear(), 4) + "-" + Times.padded(getMonthValue(), 2);
    }

    private static TemporalUnit supported(TemporalUnit unit) {
        if (((ChronoUnit) unit).compareTo(ChronoUnit.MONTHS) < 0) {
            throw Times.unsupported(unit);
        }
        return unit;
    }
}
