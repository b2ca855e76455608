package java.time;

import java.internal.Times;
import java.io.Serializable;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

public final class LocalDateTime implements Temporal, TemporalAdjuster, ChronoLocalDateTime<LocalDate>, Serializable {
    public static final LocalDateTime MIN = of(LocalDate.MIN, LocalTime.MIN);
    public static final LocalDateTime MAX = of(LocalDate.MAX, LocalTime.MAX);

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = Objects.requireNonNull(date, "date");
        this.time = Objects.requireNonNull(time, "time");
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(date, time);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute));
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second));
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second, int nano) {
        return of(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime now() {
        return Instant.now().inUtc();
    }

    public static LocalDateTime now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static LocalDateTime now(Clock clock) {
        return ofInstant(clock.instant(), clock.getZone());
    }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        return instant.inUtc().plusSeconds(zone.offset().getTotalSeconds());
    }

    public static LocalDateTime ofEpochSecond(long seconds, int nano, ZoneOffset offset) {
        return ofInstant(Instant.ofEpochSecond(seconds), offset).withNano(nano);
    }

    public static LocalDateTime from(TemporalAccessor value) {
        if (!value.isSupported(ChronoField.EPOCH_DAY) || !value.isSupported(ChronoField.NANO_OF_DAY)) {
            throw Times.unobtainable(value, "LocalDateTime");
        }
        return of(LocalDate.from(value), LocalTime.from(value));
    }

    public static LocalDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalDateTime::from);
    }

    public LocalDate toLocalDate() {
        return date;
    }

    public LocalTime toLocalTime() {
        return time;
    }

    public OffsetDateTime atOffset(ZoneOffset offset) {
        return OffsetDateTime.of(this, offset);
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.of(this, zone);
    }

    public long toEpochSecond(ZoneOffset offset) {
        return sinceEpoch().getSeconds() - offset.getTotalSeconds();
    }

    public Instant toInstant(ZoneOffset offset) {
        return Instant.ofEpochSecond(toEpochSecond(offset), getNano());
    }

    public int getYear() {
        return date.getYear();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public int getDayOfMonth() {
        return date.getDayOfMonth();
    }

    public int getDayOfYear() {
        return date.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return date.getDayOfWeek();
    }

    public int getHour() {
        return time.getHour();
    }

    public int getMinute() {
        return time.getMinute();
    }

    public int getSecond() {
        return time.getSecond();
    }

    public int getNano() {
        return time.getNano();
    }

    public boolean isSupported(TemporalField field) {
        return field != null && (field.isDateBased() || field.isTimeBased());
    }

    public long getLong(TemporalField field) {
        return field.isTimeBased() ? time.getLong(field) : date.getLong(field);
    }

    public LocalDateTime with(TemporalField field, long value) {
        return field.isTimeBased() ? of(date, time.with(field, value)) : of(date.with(field, value), time);
    }

    public LocalDateTime plus(long amount, TemporalUnit unit) {
        if (!unit.isTimeBased()) {
            return of(date.plus(amount, unit), time);
        }
        long size = Times.nanosIn(unit);
        long inOneDay = Times.DAY / size;
        long carried = Math.floorDiv(time.toNanoOfDay() + amount % inOneDay * size, Times.DAY);
        return of(date.plusDays(amount / inOneDay + carried), time.plus(amount, unit));
    }

    public long until(Temporal end, TemporalUnit unit) {
        LocalDateTime last = from(end);
        if (unit.isTimeBased()) {
            return Times.count(last.sinceEpoch().minus(sinceEpoch()), unit);
        }
        // A last day that is not complete does not count.
        int direction = Integer.signum(last.date.compareTo(date));
        boolean isLastShort = direction * last.time.compareTo(time) < 0;
        return date.until(isLastShort ? last.date.minusDays(direction) : last.date, unit);
    }

    public LocalDateTime truncatedTo(TemporalUnit unit) {
        return of(date, time.truncatedTo(unit));
    }

    public LocalDateTime withYear(int value) {
        return with(ChronoField.YEAR, value);
    }

    public LocalDateTime withMonth(int value) {
        return with(ChronoField.MONTH_OF_YEAR, value);
    }

    public LocalDateTime withDayOfMonth(int value) {
        return with(ChronoField.DAY_OF_MONTH, value);
    }

    public LocalDateTime withDayOfYear(int value) {
        return with(ChronoField.DAY_OF_YEAR, value);
    }

    public LocalDateTime withHour(int value) {
        return with(ChronoField.HOUR_OF_DAY, value);
    }

    public LocalDateTime withMinute(int value) {
        return with(ChronoField.MINUTE_OF_HOUR, value);
    }

    public LocalDateTime withSecond(int value) {
        return with(ChronoField.SECOND_OF_MINUTE, value);
    }

    public LocalDateTime withNano(int value) {
        return with(ChronoField.NANO_OF_SECOND, value);
    }

    public LocalDateTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalDateTime plus(TemporalAmount amount) {
        return (LocalDateTime) amount.addTo(this);
    }

    public LocalDateTime minus(TemporalAmount amount) {
        return (LocalDateTime) amount.subtractFrom(this);
    }

    public LocalDateTime with(TemporalAdjuster adjuster) {
        return (LocalDateTime) adjuster.adjustInto(this);
    }

    public LocalDateTime plusDays(long amount) {
        return plus(amount, ChronoUnit.DAYS);
    }

    public LocalDateTime minusDays(long amount) {
        return plusDays(-amount);
    }

    public LocalDateTime plusWeeks(long amount) {
        return plus(amount, ChronoUnit.WEEKS);
    }

    public LocalDateTime minusWeeks(long amount) {
        return plusWeeks(-amount);
    }

    public LocalDateTime plusMonths(long amount) {
        return plus(amount, ChronoUnit.MONTHS);
    }

    public LocalDateTime minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public LocalDateTime plusYears(long amount) {
        return plus(amount, ChronoUnit.YEARS);
    }

    public LocalDateTime minusYears(long amount) {
        return plusYears(-amount);
    }

    public LocalDateTime plusHours(long amount) {
        return plus(amount, ChronoUnit.HOURS);
    }

    public LocalDateTime minusHours(long amount) {
        return plusHours(-amount);
    }

    public LocalDateTime plusMinutes(long amount) {
        return plus(amount, ChronoUnit.MINUTES);
    }

    public LocalDateTime minusMinutes(long amount) {
        return plusMinutes(-amount);
    }

    public LocalDateTime plusSeconds(long amount) {
        return plus(amount, ChronoUnit.SECONDS);
    }

    public LocalDateTime minusSeconds(long amount) {
        return plusSeconds(-amount);
    }

    public LocalDateTime plusNanos(long amount) {
        return plus(amount, ChronoUnit.NANOS);
    }

    public LocalDateTime minusNanos(long amount) {
        return plusNanos(-amount);
    }

    public boolean isBefore(ChronoLocalDateTime<?> other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(ChronoLocalDateTime<?> other) {
        return compareTo(other) > 0;
    }

    public boolean isEqual(ChronoLocalDateTime<?> other) {
        return compareTo(other) == 0;
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public boolean equals(Object other) {
        return other instanceof LocalDateTime that && compareTo(that) == 0;
    }

    public int compareTo(ChronoLocalDateTime<?> other) {
        LocalDateTime that = (LocalDateTime) other;
        return date.equals(that.date) ? time.compareTo(that.time) : date.compareTo(that.date);
    }

    public int hashCode() {
        return date.hashCode() ^ time.hashCode();
    }

    public String toString() {
        return date + "T" + time;
    }

    Duration sinceEpoch() {
        return Duration.ofSeconds(date.toEpochDay() * 86_400, time.toNanoOfDay());
    }
}
