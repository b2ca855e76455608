package java.time.chrono;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public interface ChronoZonedDateTime<D extends ChronoLocalDate> extends Temporal, Comparable<ChronoZonedDateTime<?>> {
    ChronoZonedDateTime<D> with(TemporalField field, long value);
    ChronoZonedDateTime<D> plus(long amount, TemporalUnit unit);

    default long getLong(TemporalField field) {
        return ((ZonedDateTime) (Object) this).toOffsetDateTime().getLong(field);
    }

    default ChronoZonedDateTime<D> minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    default ChronoZonedDateTime<D> plus(TemporalAmount amount) {
        return (ChronoZonedDateTime<D>) amount.addTo(this);
    }

    default ChronoZonedDateTime<D> minus(TemporalAmount amount) {
        return (ChronoZonedDateTime<D>) amount.subtractFrom(this);
    }

    default ChronoZonedDateTime<D> with(TemporalAdjuster adjuster) {
        return (ChronoZonedDateTime<D>) adjuster.adjustInto(this);
    }

    default boolean isBefore(ChronoZonedDateTime<?> other) {
        return Instant.from(this).isBefore(Instant.from(other));
    }

    default boolean isAfter(ChronoZonedDateTime<?> other) {
        return other.isBefore(this);
    }

    default boolean isEqual(ChronoZonedDateTime<?> other) {
        return Instant.from(this).equals(Instant.from(other));
    }

    default int compareTo(ChronoZonedDateTime<?> other) {
        ZonedDateTime own = (ZonedDateTime) (Object) this;
        ZonedDateTime that = (ZonedDateTime) other;
        int order = own.toInstant().compareTo(that.toInstant());
        order = order != 0 ? order : own.toLocalDateTime().compareTo(that.toLocalDateTime());
        return order != 0 ? order : own.getZone().getId().compareTo(that.getZone().getId());
    }
}
