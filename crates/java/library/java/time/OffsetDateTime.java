package java.time;

import java.internal.OnTimeLine;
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
import java.util.Objects;

public final class OffsetDateTime implements Temporal, TemporalAdjuster, Comparable<OffsetDateTime>, Serializable, OnTimeLine {
    private final LocalDateTime local;
    private final ZoneOffset offset;

    private OffsetDateTime(LocalDateTime local, ZoneOffset offset) {
        this.local = Objects.requireNonNull(local, "dateTime");
        this.offset = Objects.requireNonNull(offset, "offset");
    }

    public static OffsetDateTime of(LocalDateTime local, ZoneOffset offset) {
        return new OffsetDateTime(local, offset);
    }

    public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset offset) {
        return of(LocalDateTime.of(date, time), offset);
    }

    public static OffsetDateTime of(int year, int month, int day, int hour, int minute, int second, int nano, ZoneOffset offset) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
    }

    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) {
        return of(LocalDateTime.ofInstant(instant, zone), zone.offset());
    }

    public static OffsetDateTime now() {
        return now(ZoneOffset.UTC);
    }

    public static OffsetDateTime now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static OffsetDateTime now(Clock clock) {
        return ofInstant(clock.instant(), clock.getZone());
    }

    public static OffsetDateTime from(TemporalAccessor value) {
        if (!hasAllFields(value)) {
            throw Times.unobtainable(value, "OffsetDateTime");
        }
        return of(LocalDateTime.from(value), ZoneOffset.ofTotalSeconds(value.get(ChronoField.OFFSET_SECONDS)));
    }

    static boolean hasAllFields(TemporalAccessor value) {
        return value.isSupported(ChronoField.OFFSET_SECONDS) && value.isSupported(ChronoField.EPOCH_DAY)
                && value.isSupported(ChronoField.NANO_OF_DAY);
    }

    public static OffsetDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME);
    }

    public static OffsetDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, OffsetDateTime::from);
    }

    public ZoneOffset getOffset() {
        return offset;
    }

    public LocalDateTime toLocalDateTime() {
        return local;
    }

    public Instant toInstant() {
        return local.toInstant(offset);
    }

    public long toEpochSecond() {
        return local.toEpochSecond(offset);
    }

    public ZonedDateTime toZonedDateTime() {
        return local.atZone(offset);
    }

    public ZonedDateTime atZoneSameInstant(ZoneId zone) {
        return toInstant().atZone(zone);
    }

    public OffsetDateTime withOffsetSameLocal(ZoneOffset other) {
        return of(local, other);
    }

    public OffsetDateTime withOffsetSameInstant(ZoneOffset other) {
        return ofInstant(toInstant(), other);
    }

    public boolean isSupported(TemporalField field) {
        return field != null;
    }

    public long getLong(TemporalField field) {
        return switch ((ChronoField) field) {
            case INSTANT_SECONDS -> toEpochSecond();
            case OFFSET_SECONDS -> offset.getTotalSeconds();
            default -> local.getLong(field);
        };
    }

    public OffsetDateTime with(TemporalField field, long value) {
        return switch ((ChronoField) field) {
            case INSTANT_SECONDS -> ofInstant(Instant.ofEpochSecond(value, getNano()), offset);
            case OFFSET_SECONDS -> of(local, ZoneOffset.ofTotalSeconds(Times.checked(ChronoField.OFFSET_SECONDS, value)));
            default -> of(local.with(field, value), offset);
        };
    }

    public OffsetDateTime plus(long amount, TemporalUnit unit) {
        return of(local.plus(amount, unit), offset);
    }

    public long until(Temporal end, TemporalUnit unit) {
        return local.until(from(end).withOffsetSameInstant(offset).local, unit);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(local).with(offset);
    }

    public LocalDate toLocalDate() {
        return toLocalDateTime().toLocalDate();
    }

    public LocalTime toLocalTime() {
        return toLocalDateTime().toLocalTime();
    }

    public int getYear() {
        return toLocalDateTime().getYear();
    }

    public int getMonthValue() {
        return toLocalDateTime().getMonthValue();
    }

    public Month getMonth() {
        return toLocalDateTime().getMonth();
    }

    public int getDayOfMonth() {
        return toLocalDateTime().getDayOfMonth();
    }

    public int getDayOfYear() {
        return toLocalDateTime().getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return toLocalDateTime().getDayOfWeek();
    }

    public int getHour() {
        return toLocalDateTime().getHour();
    }

    public int getMinute() {
        return toLocalDateTime().getMinute();
    }

    public int getSecond() {
        return toLocalDateTime().getSecond();
    }

    public int getNano() {
        return toLocalDateTime().getNano();
    }

    public OffsetDateTime truncatedTo(TemporalUnit unit) {
        return of(toLocalDateTime().truncatedTo(unit), offset);
    }

    public OffsetDateTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public OffsetDateTime plus(TemporalAmount amount) {
        return (OffsetDateTime) amount.addTo(this);
    }

    public OffsetDateTime minus(TemporalAmount amount) {
        return (OffsetDateTime) amount.subtractFrom(this);
    }

    public OffsetDateTime with(TemporalAdjuster adjuster) {
        return (OffsetDateTime) adjuster.adjustInto(this);
    }

    public OffsetDateTime withYear(int value) {
        return with(ChronoField.YEAR, value);
    }

    public OffsetDateTime withMonth(int value) {
        return with(ChronoField.MONTH_OF_YEAR, value);
    }

    public OffsetDateTime withDayOfMonth(int value) {
        return with(ChronoField.DAY_OF_MONTH, value);
    }

    public OffsetDateTime withHour(int value) {
        return with(ChronoField.HOUR_OF_DAY, value);
    }

    public OffsetDateTime withMinute(int value) {
        return with(ChronoField.MINUTE_OF_HOUR, value);
    }

    public OffsetDateTime withSecond(int value) {
        return with(ChronoField.SECOND_OF_MINUTE, value);
    }

    public OffsetDateTime withNano(int value) {
        return with(ChronoField.NANO_OF_SECOND, value);
    }

    public OffsetDateTime plusYears(long amount) {
        return plus(amount, ChronoUnit.YEARS);
    }

    public OffsetDateTime minusYears(long amount) {
        return plusYears(-amount);
    }

    public OffsetDateTime plusMonths(long amount) {
        return plus(amount, ChronoUnit.MONTHS);
    }

    public OffsetDateTime minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public OffsetDateTime plusWeeks(long amount) {
        return plus(amount, ChronoUnit.WEEKS);
    }

    public OffsetDateTime minusWeeks(long amount) {
        return plusWeeks(-amount);
    }

    public OffsetDateTime plusDays(long amount) {
        return plus(amount, ChronoUnit.DAYS);
    }

    public OffsetDateTime minusDays(long amount) {
        return plusDays(-amount);
    }

    public OffsetDateTime plusHours(long amount) {
        return plus(amount, ChronoUnit.HOURS);
    }

    public OffsetDateTime minusHours(long amount) {
        return plusHours(-amount);
    }

    public OffsetDateTime plusMinutes(long amount) {
        return plus(amount, ChronoUnit.MINUTES);
    }

    public OffsetDateTime minusMinutes(long amount) {
        return plusMinutes(-amount);
    }

    public OffsetDateTime plusSeconds(long amount) {
        return plus(amount, ChronoUnit.SECONDS);
    }

    public OffsetDateTime minusSeconds(long amount) {
        return plusSeconds(-amount);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public boolean isBefore(OffsetDateTime other) {
        return toInstant().isBefore(other.toInstant());
    }

    public boolean isAfter(OffsetDateTime other) {
        return other.isBefore(this);
    }

    public boolean isEqual(OffsetDateTime other) {
        return toInstant().equals(other.toInstant());
    }

    public int compareTo(OffsetDateTime other) {
        int seconds = Long.compare(toEpochSecond(), other.toEpochSecond());
        int instants = offset == other.offset ? 0 : seconds != 0 ? seconds : getNano() - other.getNano();
        return instants != 0 ? instants : local.compareTo(other.local);
    }

    public boolean equals(Object other) {
        return other instanceof OffsetDateTime that && local.equals(that.local) && offset == that.offset;
    }

    public int hashCode() {
        return local.hashCode() ^ offset.hashCode();
    }

    public String toString() {
        return local + offset.getId();
    }
}
