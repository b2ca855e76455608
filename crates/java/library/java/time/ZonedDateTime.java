package java.time;

import java.internal.OnTimeLine;
import java.internal.Times;
import java.io.Serializable;
import java.time.chrono.ChronoZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

/** In a zone whose offset never changes. */
public final class ZonedDateTime implements Temporal, ChronoZonedDateTime<LocalDate>, Serializable, OnTimeLine {
    private final OffsetDateTime moment;
    private final ZoneId zone;

    private ZonedDateTime(LocalDateTime local, ZoneId zone) {
        moment = local.atOffset(Objects.requireNonNull(zone, "zone").offset());
        this.zone = zone;
    }

    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) {
        return new ZonedDateTime(local, zone);
    }

    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) {
        return of(LocalDateTime.of(date, time), zone);
    }

    public static ZonedDateTime of(int year, int month, int day, int hour, int minute, int second, int nano, ZoneId zone) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
        return of(LocalDateTime.ofInstant(instant, zone), zone);
    }

    public static ZonedDateTime now() {
        return now(ZoneId.systemDefault());
    }

    public static ZonedDateTime now(ZoneId zone) {
        return ofInstant(Instant.now(), zone);
    }

    public static ZonedDateTime now(Clock clock) {
        return ofInstant(clock.instant(), clock.getZone());
    }

    public ZoneId getZone() {
        return zone;
    }

    public ZoneOffset getOffset() {
        return moment.getOffset();
    }

    public OffsetDateTime toOffsetDateTime() {
        return moment;
    }

    public LocalDateTime toLocalDateTime() {
        return moment.toLocalDateTime();
    }

    public Instant toInstant() {
        return moment.toInstant();
    }

    public long toEpochSecond() {
        return moment.toEpochSecond();
    }

    public ZonedDateTime withZoneSameInstant(ZoneId other) {
        return ofInstant(toInstant(), other);
    }

    public boolean isSupported(TemporalField field) {
        return field != null;
    }

    public long getLong(TemporalField field) {
        return ChronoZonedDateTime.super.getLong(field);
    }

    public ZonedDateTime with(TemporalField field, long value) {
        return of(moment.with(field, value).toLocalDateTime(), zone);
    }

    public ZonedDateTime plus(long amount, TemporalUnit unit) {
        return of(toLocalDateTime().plus(amount, unit), zone);
    }

    public long until(Temporal end, TemporalUnit unit) {
        if (!OffsetDateTime.hasAllFields(end)) {
            throw Times.unobtainable(end, "ZonedDateTime");
        }
        return moment.until(end, unit);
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

    public ZonedDateTime truncatedTo(TemporalUnit unit) {
        return of(toLocalDateTime().truncatedTo(unit), zone);
    }

    public ZonedDateTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public ZonedDateTime plus(TemporalAmount amount) {
        return (ZonedDateTime) amount.addTo(this);
    }

    public ZonedDateTime minus(TemporalAmount amount) {
        return (ZonedDateTime) amount.subtractFrom(this);
    }

    public ZonedDateTime with(TemporalAdjuster adjuster) {
        return (ZonedDateTime) adjuster.adjustInto(this);
    }

    public ZonedDateTime plusYears(long amount) {
        return plus(amount, ChronoUnit.YEARS);
    }

    public ZonedDateTime minusYears(long amount) {
        return plusYears(-amount);
    }

    public ZonedDateTime plusMonths(long amount) {
        return plus(amount, ChronoUnit.MONTHS);
    }

    public ZonedDateTime minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public ZonedDateTime plusWeeks(long amount) {
        return plus(amount, ChronoUnit.WEEKS);
    }

    public ZonedDateTime minusWeeks(long amount) {
        return plusWeeks(-amount);
    }

    public ZonedDateTime plusDays(long amount) {
        return plus(amount, ChronoUnit.DAYS);
    }

    public ZonedDateTime minusDays(long amount) {
        return plusDays(-amount);
    }

    public ZonedDateTime plusHours(long amount) {
        return plus(amount, ChronoUnit.HOURS);
    }

    public ZonedDateTime minusHours(long amount) {
        return plusHours(-amount);
    }

    public ZonedDateTime plusMinutes(long amount) {
        return plus(amount, ChronoUnit.MINUTES);
    }

    public ZonedDateTime minusMinutes(long amount) {
        return plusMinutes(-amount);
    }

    public ZonedDateTime plusSeconds(long amount) {
        return plus(amount, ChronoUnit.SECONDS);
    }

    public ZonedDateTime minusSeconds(long amount) {
        return plusSeconds(-amount);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public boolean equals(Object other) {
        return other instanceof ZonedDateTime that && moment.equals(that.moment) && zone.equals(that.zone);
    }

    public int hashCode() {
        return moment.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3);
    }

    public String toString() {
        return zone instanceof ZoneOffset ? moment.toString() : moment + "[" + zone + "]";
    }
}
