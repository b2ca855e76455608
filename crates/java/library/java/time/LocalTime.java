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

public final class LocalTime implements Temporal, TemporalAdjuster, Comparable<LocalTime>, Serializable {
    public static final LocalTime MIDNIGHT = new LocalTime(0);
    public static final LocalTime MIN = MIDNIGHT;
    public static final LocalTime NOON = new LocalTime(Times.DAY / 2);
    public static final LocalTime MAX = new LocalTime(Times.DAY - 1);

    private final long nanos;

    private LocalTime(long nanos) {
        this.nanos = nanos;
    }

    public static LocalTime of(int hour, int minute) {
        return of(hour, minute, 0);
    }

    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }

    public static LocalTime of(int hour, int minute, int second, int nano) {
        return MIDNIGHT.withHour(hour).withMinute(minute).withSecond(second).withNano(nano);
    }

    public static LocalTime ofSecondOfDay(long second) {
        return MIDNIGHT.with(ChronoField.SECOND_OF_DAY, second);
    }

    public static LocalTime ofNanoOfDay(long nano) {
        return new LocalTime(ChronoField.NANO_OF_DAY.checkValidValue(nano));
    }

    public static LocalTime now() {
        return LocalDateTime.now().toLocalTime();
    }

    public static LocalTime now(ZoneId zone) {
        return LocalDateTime.now(zone).toLocalTime();
    }

    public static LocalTime now(Clock clock) {
        return LocalDateTime.now(clock).toLocalTime();
    }

    public static LocalTime ofInstant(Instant instant, ZoneId zone) {
        return LocalDateTime.ofInstant(instant, zone).toLocalTime();
    }

    public static LocalTime from(TemporalAccessor value) {
        return new LocalTime(Times.needed(value, ChronoField.NANO_OF_DAY, "LocalTime"));
    }

    public static LocalTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_LOCAL_TIME);
    }

    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, LocalTime::from);
    }

    public int getHour() {
        return toSecondOfDay() / 3600;
    }

    public int getMinute() {
        return toSecondOfDay() / 60 % 60;
    }

    public int getSecond() {
        return toSecondOfDay() % 60;
    }

    public int getNano() {
        return (int) (nanos % Times.SECOND);
    }

    public int toSecondOfDay() {
        return (int) (nanos / Times.SECOND);
    }

    public long toNanoOfDay() {
        return nanos;
    }

    public boolean isSupported(TemporalField field) {
        return field != null && field.isTimeBased();
    }

    public long getLong(TemporalField field) {
        return switch ((ChronoField) field) {
            case NANO_OF_SECOND -> getNano();
            case NANO_OF_DAY -> nanos;
            case MILLI_OF_SECOND -> getNano() / 1_000_000;
            case SECOND_OF_MINUTE -> getSecond();
            case SECOND_OF_DAY -> toSecondOfDay();
            case MINUTE_OF_HOUR -> getMinute();
            case MINUTE_OF_DAY -> toSecondOfDay() / 60;
            case HOUR_OF_AMPM -> getHour() % 12;
            case CLOCK_HOUR_OF_AMPM -> (getHour() + 11) % 12 + 1;
            case HOUR_OF_DAY -> getHour();
            case CLOCK_HOUR_OF_DAY -> (getHour() + 23) % 24 + 1;
            case AMPM_OF_DAY -> getHour() / 12;
            default -> throw Times.unsupported(field);
        };
    }

    public LocalTime with(TemporalField field, long value) {
        long change = ((ChronoField) field).checkValidValue(value) - getLong(field);
        return switch ((ChronoField) field) {
            case NANO_OF_SECOND, NANO_OF_DAY -> plusNanos(change);
            case MILLI_OF_SECOND -> withNano((int) value * 1_000_000);
            case SECOND_OF_MINUTE, SECOND_OF_DAY -> plusSeconds(change);
            case MINUTE_OF_HOUR, MINUTE_OF_DAY -> plusMinutes(change);
            case CLOCK_HOUR_OF_AMPM -> plusHours(value % 12 - getHour() % 12);
            case AMPM_OF_DAY -> plusHours(12 * change);
            default -> plusHours(change);
        };
    }

    public LocalTime plus(long amount, TemporalUnit unit) {
        long size = sizeOf(unit);
        return new LocalTime(Math.floorMod(nanos + amount % (Times.DAY / size) * size, Times.DAY));
    }

    public long until(Temporal end, TemporalUnit unit) {
        return (from(end).nanos - nanos) / sizeOf(unit);
    }

    public LocalTime truncatedTo(TemporalUnit unit) {
        return new LocalTime(Times.truncated(nanos, unit));
    }

    public LocalTime withHour(int value) {
        return with(ChronoField.HOUR_OF_DAY, value);
    }

    public LocalTime withMinute(int value) {
        return with(ChronoField.MINUTE_OF_HOUR, value);
    }

    public LocalTime withSecond(int value) {
        return with(ChronoField.SECOND_OF_MINUTE, value);
    }

    public LocalTime withNano(int value) {
        return with(ChronoField.NANO_OF_SECOND, value);
    }

    public LocalDateTime atDate(LocalDate date) {
        return LocalDateTime.of(date, this);
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.NANO_OF_DAY, nanos);
    }

    public LocalTime minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public LocalTime plus(TemporalAmount amount) {
        return (LocalTime) amount.addTo(this);
    }

    public LocalTime minus(TemporalAmount amount) {
        return (LocalTime) amount.subtractFrom(this);
    }

    public LocalTime with(TemporalAdjuster adjuster) {
        return (LocalTime) adjuster.adjustInto(this);
    }

    public LocalTime plusHours(long amount) {
        return plus(amount, ChronoUnit.HOURS);
    }

    public LocalTime minusHours(long amount) {
        return plusHours(-amount);
    }

    public LocalTime plusMinutes(long amount) {
        return plus(amount, ChronoUnit.MINUTES);
    }

    public LocalTime minusMinutes(long amount) {
        return plusMinutes(-amount);
    }

    public LocalTime plusSeconds(long amount) {
        return plus(amount, ChronoUnit.SECONDS);
    }

    public LocalTime minusSeconds(long amount) {
        return plusSeconds(-amount);
    }

    public LocalTime plusNanos(long amount) {
        return plus(amount, ChronoUnit.NANOS);
    }

    public LocalTime minusNanos(long amount) {
        return plusNanos(-amount);
    }

    public boolean isBefore(LocalTime other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(LocalTime other) {
        return compareTo(other) > 0;
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }

    public boolean equals(Object other) {
        return other instanceof LocalTime that && compareTo(that) == 0;
    }

    public int compareTo(LocalTime other) {
        return Long.compare(nanos, other.nanos);
    }

    public int hashCode() {
        return Long.hashCode(nanos);
    }

    public String toString() {
        String rest = ":" + Times.padded(getSecond(), 2) + Times.fraction(getNano(), 3);
        return Times.padded(getHour(), 2) + ":" + Times.padded(getMinute(), 2) + (rest.equals(":00") ? "" : rest);
    }

    private static long sizeOf(TemporalUnit unit) {
        if (!unit.isTimeBased()) {
            throw Times.unsupported(unit);
        }
        return Times.nanosIn(unit);
    }
}
