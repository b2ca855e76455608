package java.time;

import java.internal.Times;
import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class LocalDate implements Temporal, TemporalAdjuster, ChronoLocalDate, Serializable {
    public static final LocalDate MIN = new LocalDate(-999_999_999, 1, 1);
    public static final LocalDate MAX = new LocalDate(999_999_999, 12, 31);
    public static final LocalDate EPOCH = new LocalDate(1970, 1, 1);

    private final int year;
    private final int month;
    private final int day;

    private LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = month;
        this.day = day;
    }

    public static LocalDate of(int year, int month, int day) {
        ChronoField.YEAR.checkValidValue(year);
        Month named = Month.of(Times.checked(ChronoField.MONTH_OF_YEAR, month));
        if (Times.checked(ChronoField.DAY_OF_MONTH, day) > named.length(Year.isLeap(year))) {
            throw new DateTimeException(day == 29
                    ? "Invalid date 'February 29' as '" + year + "' is not a leap year"
                    : "Invalid date '" + named + " " + day + "'");
        }
        return new LocalDate(year, month, day);
    }

    public static LocalDate ofYearDay(int year, int day) {
        boolean isLeap = Year.isLeap(Times.checked(ChronoField.YEAR, year));
        if (Times.checked(ChronoField.DAY_OF_YEAR, day) == 366 && !isLeap) {
            throw new DateTimeException("Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year");
        }
        Month month = Month.of(Math.min(day / 29 + 1, 12));
        while (month.firstDayOfYear(isLeap) > day) {
            month = month.minus(1);
        }
        return new LocalDate(year, month.getValue(), day - month.firstDayOfYear(isLeap) + 1);
    }

    public static LocalDate ofEpochDay(long day) {
        long year = 1972 + ChronoField.EPOCH_DAY.checkValidValue(day) * 400 / 146_097;
        while (firstDayOf(year) > day) {
            year--;
        }
        return ofYearDay((int) year, (int) (day - firstDayOf(year)) + 1);
    }

    public static LocalDate of(int year, Month month, int day) {
        return of(year, month.getValue(), day);
    }

    public static LocalDate now() {
        return LocalDateTime.now().toLocalDate();
    }

    public static LocalDate now(ZoneId zone) {
        return LocalDateTime.now(zone).toLocalDate();
    }

    public static LocalDate now(Clock clock) {
        return LocalDateTime.now(clock).toLocalDate();
    }

    public static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return LocalDateTime.ofInstant(instant, zone).toLocalDate();
    }

    public static LocalDate from(TemporalAccessor value) {
        return ofEpochDay(Times.needed(value, ChronoField.EPOCH_DAY, "LocalDate"));
    }

    public static LocalDate parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalDate::from);
    }

    public int getYear() {
        return year;
    }

    public int getMonthValue() {
        return month;
    }

    public Month getMonth() {
        return Month.of(month);
    }

    public int getDayOfMonth() {
        return day;
    }

    public int getDayOfYear() {
        return getMonth().firstDayOfYear(isLeapYear()) + day - 1;
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.THURSDAY.plus(toEpochDay());
    }

    public boolean isLeapYear() {
        return Year.isLeap(year);
    }

    public int lengthOfMonth() {
        return getMonth().length(isLeapYear());
    }

    public int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    public long toEpochDay() {
        return firstDayOf(year) + getDayOfYear() - 1;
    }

    public long getLong(TemporalField field) {
        return switch ((ChronoField) field) {
            case DAY_OF_WEEK -> getDayOfWeek().getValue();
            case DAY_OF_MONTH -> day;
            case DAY_OF_YEAR -> getDayOfYear();
            case EPOCH_DAY -> toEpochDay();
            case MONTH_OF_YEAR -> month;
            case YEAR_OF_ERA -> year < 1 ? 1 - year : year;
            case YEAR -> year;
            default -> throw Times.unsupported(field);
        };
    }

    public LocalDate with(TemporalField field, long value) {
        int small = Times.checked((ChronoField) field, value);
        return switch ((ChronoField) field) {
            case DAY_OF_MONTH -> of(year, month, small);
            case DAY_OF_YEAR -> ofYearDay(year, small);
            case MONTH_OF_YEAR -> inMonth(year, small);
            case YEAR_OF_ERA -> inMonth(year < 1 ? 1 - value : value, month);
            case YEAR -> inMonth(value, month);
            default -> plusDays(value - getLong(field));
        };
    }

    public LocalDate plus(long amount, TemporalUnit unit) {
        if (unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS) {
            long days = Math.multiplyExact(amount, unit.getDuration().toDays());
            // A short step past the last date is blamed on the year.
            if (month == 12 && days > 31 - day && days <= 59 - day) {
                ChronoField.YEAR.checkValidValue(year + 1L);
            }
            return ofEpochDay(Math.addExact(toEpochDay(), days));
        }
        long months = monthCount() + Math.multiplyExact(amount, Times.monthsIn(unit));
        return inMonth(Math.floorDiv(months, 12L), (int) Math.floorMod(months, 12L) + 1);
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDate last = from(end);
        if (unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS) {
            return (last.toEpochDay() - toEpochDay()) / unit.getDuration().toDays();
        }
        long months = last.monthCount() - monthCount();
        boolean isLastShort = Long.signum(months) * (last.day - day) < 0;
        return (isLastShort ? months - Long.signum(months) : months) / Times.monthsIn(unit);
    }

    public Period until(ChronoLocalDate end) {
        LocalDate last = from(end);
        long months = until(last, ChronoUnit.MONTHS);
        long days = last.day - day;
        if (days < 0 && last.isAfter(this)) {
            days = last.toEpochDay() - plusMonths(months).toEpochDay();
        } else if (days > 0 && last.isBefore(this)) {
            days -= last.lengthOfMonth();
        }
        return Period.of((int) (months / 12), (int) (months % 12), (int) days);
    }

    public Stream<LocalDate> datesUntil(LocalDate end) {
        if (end.isBefore(this)) {
            throw new IllegalArgumentException(end + " < " + this);
        }
        return LongStream.range(toEpochDay(), end.toEpochDay()).mapToObj(LocalDate::ofEpochDay);
    }

    public LocalDate withYear(int value) {
        return with(ChronoField.YEAR, value);
    }

    public LocalDate withMonth(int value) {
        return with(ChronoField.MONTH_OF_YEAR, value);
    }

    public LocalDate withDayOfMonth(int value) {
        return with(ChronoField.DAY_OF_MONTH, value);
    }

    public LocalDate withDayOfYear(int value) {
        return with(ChronoField.DAY_OF_YEAR, value);
    }

    public LocalDateTime atTime(LocalTime time) {
        return LocalDateTime.of(this, time);
    }

    public LocalDateTime atTime(int hour, int minute) {
        return atTime(hour, minute, 0);
    }

    public LocalDateTime atTime(int hour, int minute, int second) {
        return atTime(LocalTime.of(hour, minute, second));
    }

    public ZonedDateTime atStartOfDay(ZoneId zone) {
        return atStartOfDay().atZone(zone);
    }

    public LocalDateTime atStartOfDay() {
        return atTime(LocalTime.MIDNIGHT);
    }

    public LocalDate minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalDate plus(TemporalAmount amount) {
        return (LocalDate) amount.addTo(this);
    }

    public LocalDate minus(TemporalAmount amount) {
        return (LocalDate) amount.subtractFrom(this);
    }

    public LocalDate with(TemporalAdjuster adjuster) {
        return (LocalDate) adjuster.adjustInto(this);
    }

    public LocalDate plusDays(long amount) {
        return plus(amount, ChronoUnit.DAYS);
    }

    public LocalDate minusDays(long amount) {
        return plusDays(-amount);
    }

    public LocalDate plusWeeks(long amount) {
        return plus(amount, ChronoUnit.WEEKS);
    }

    public LocalDate minusWeeks(long amount) {
        return plusWeeks(-amount);
    }

    public LocalDate plusMonths(long amount) {
        return plus(amount, ChronoUnit.MONTHS);
    }

    public LocalDate minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public LocalDate plusYears(long amount) {
        return plus(amount, ChronoUnit.YEARS);
    }

    public LocalDate minusYears(long amount) {
        return plusYears(-amount);
    }

    public boolean isBefore(ChronoLocalDate other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(ChronoLocalDate other) {
        return compareTo(other) > 0;
    }

    public boolean isEqual(ChronoLocalDate other) {
        return compareTo(other) == 0;
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public boolean equals(Object other) {
        return other instanceof LocalDate that && compareTo(that) == 0;
    }

    public int compareTo(ChronoLocalDate other) {
        LocalDate that = (LocalDate) other;
        return year != that.year ? year - that.year : month != that.month ? month - that.month : day - that.day;
    }

    public int hashCode() {
        return (year & -2048) ^ (year * 2048 + month * 64 + day);
    }

    public String toString() {
        return (year > 9999 ? "+" : "") + Times.padded(year, 4) + "-" + Times.padded(month, 2) + "-"
                + Times.padded(day, 2);
    }

    private long monthCount() {
        return year * 12L + month - 1;
    }

    /** The same day of another month, or its last. */
    private LocalDate inMonth(long year, int month) {
        int length = Month.of(month).length(Year.isLeap(year));
        return new LocalDate(Times.checked(ChronoField.YEAR, year), month, Math.min(day, length));
    }

    private static long firstDayOf(long year) {
        long past = year - 1;
        return past * 365 + Math.floorDiv(past, 4L) - Math.floorDiv(past, 100L) + Math.floorDiv(past, 400L) - 719_162;
    }
}
