package java.time;

import java.internal.Host;
import java.internal.Times;
import java.io.Serializable;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public final class Instant implements Temporal, TemporalAdjuster, Comparable<Instant>, Serializable {
    public static final Instant EPOCH = new Instant(Duration.ZERO);

    private final Duration sinceEpoch;

    private Instant(Duration sinceEpoch) {
        if (sinceEpoch.getSeconds() < -31_557_014_167_219_200L || sinceEpoch.getSeconds() > 31_556_889_864_403_199L) {
            throw new DateTimeException("Instant exceeds minimum or maximum instant");
        }
        this.sinceEpoch = sinceEpoch;
    }

    public static Instant parse(CharSequence text) {
        String written = text.toString();
        if (!written.matches("\\d{4}-\\d\\d-\\d\\dT([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?Z")) {
            Host.refuse("Reading an Instant that is not written as `2007-12-03T10:15:30Z` is not supported here.");
        }
        try {
            return new Instant(LocalDateTime.parse(written.replace("Z", "")).sinceEpoch());
        } catch (DateTimeParseException noSuchDay) {
            throw new DateTimeParseException("Text '" + text + "' could not be parsed at index 0", text, 0);
        }
    }

    public static Instant now() {
        return ofEpochMilli(System.currentTimeMillis());
    }

    public static Instant now(Clock clock) {
        return clock.instant();
    }

    public static Instant from(TemporalAccessor value) {
        if (value instanceof Instant instant) {
            return instant;
        }
        if (!OffsetDateTime.hasAllFields(value)) {
            throw Times.unobtainable(value, "Instant");
        }
        return OffsetDateTime.from(value).toInstant();
    }

    public static Instant ofEpochMilli(long millis) {
        return new Instant(Duration.ofMillis(millis));
    }

    public static Instant ofEpochSecond(long seconds) {
        return ofEpochSecond(seconds, 0);
    }

    public static Instant ofEpochSecond(long seconds, long nanos) {
        return new Instant(Duration.ofSeconds(seconds, nanos));
    }

    public OffsetDateTime atOffset(ZoneOffset offset) {
        return OffsetDateTime.ofInstant(this, offset);
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.ofInstant(this, zone);
    }

    public long getEpochSecond() {
        return sinceEpoch.getSeconds();
    }

    public int getNano() {
        return sinceEpoch.getNano();
    }

    public long toEpochMilli() {
        return Math.addExact(Math.multiplyExact(getEpochSecond(), 1000L), getNano() / 1_000_000);
    }

    public boolean isSupported(TemporalField field) {
        return field == ChronoField.NANO_OF_SECOND || field == ChronoField.MILLI_OF_SECOND || field == ChronoField.INSTANT_SECONDS;
    }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) {
            throw Times.unsupported(field);
        }
        return atOffset(ZoneOffset.UTC).getLong(field);
    }

    public Instant with(TemporalField field, long value) {
        ((ChronoField) field).checkValidValue(value);
        getLong(field);
        return atOffset(ZoneOffset.UTC).with(field, value).toInstant();
    }

    public Instant plus(long amount, TemporalUnit unit) {
        Times.nanosIn(unit);
        return new Instant(sinceEpoch.plus(amount, unit));
    }

    public long until(Temporal end, TemporalUnit unit) {
        return Times.count(from(end).sinceEpoch.minus(sinceEpoch), unit);
    }

    public Instant truncatedTo(TemporalUnit unit) {
        return new Instant(inUtc().truncatedTo(unit).sinceEpoch());
    }

    public Instant minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public Instant plus(TemporalAmount amount) {
        return (Instant) amount.addTo(this);
    }

    public Instant minus(TemporalAmount amount) {
        return (Instant) amount.subtractFrom(this);
    }

    public Instant with(TemporalAdjuster adjuster) {
        return (Instant) adjuster.adjustInto(this);
    }

    public Instant plusSeconds(long amount) {
        return plus(amount, ChronoUnit.SECONDS);
    }

    public Instant minusSeconds(long amount) {
        return plusSeconds(-amount);
    }

    public Instant plusMillis(long amount) {
        return plus(amount, ChronoUnit.MILLIS);
    }

    public Instant minusMillis(long amount) {
        return plusMillis(-amount);
    }

    public Instant plusNanos(long amount) {
        return plus(amount, ChronoUnit.NANOS);
    }

    public Instant minusNanos(long amount) {
        return plusNanos(-amount);
    }

    public boolean isBefore(Instant other) {
        return compareTo(other) < 0;
    }

    public boolean isAfter(Instant other) {
        return compareTo(other) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof Instant that && compareTo(that) == 0;
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.INSTANT_SECONDS, getEpochSecond()).with(ChronoField.NANO_OF_SECOND, getNano());
    }

    public int compareTo(Instant other) {
        return sinceEpoch.compareTo(other.sinceEpoch);
    }

    public int hashCode() {
        return sinceEpoch.hashCode();
    }

    public String toString() {
        LocalDateTime utc = inUtc();
        return utc.withNano(0) + (utc.getSecond() == 0 ? ":00" : "") + Times.fraction(getNano(), 3) + "Z";
    }

    LocalDateTime inUtc() {
        return LocalDate.EPOCH.atStartOfDay().plus(sinceEpoch);
    }
}
