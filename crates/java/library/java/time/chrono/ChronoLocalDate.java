package java.time.chrono;

import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public interface ChronoLocalDate extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDate> {
    default boolean isSupported(TemporalField field) {
        return field != null && field.isDateBased();
    }

    default ChronoLocalDate with(TemporalField field, long value) {
        return LocalDate.from(this).with(field, value);
    }

    default ChronoLocalDate plus(long amount, TemporalUnit unit) {
        return LocalDate.from(this).plus(amount, unit);
    }

    default ChronoLocalDate minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    default ChronoLocalDate plus(TemporalAmount amount) {
        return (ChronoLocalDate) amount.addTo(this);
    }

    default ChronoLocalDate minus(TemporalAmount amount) {
        return (ChronoLocalDate) amount.subtractFrom(this);
    }

    default ChronoLocalDate with(TemporalAdjuster adjuster) {
        return (ChronoLocalDate) adjuster.adjustInto(this);
    }

    default Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.EPOCH_DAY, getLong(ChronoField.EPOCH_DAY));
    }

    default int compareTo(ChronoLocalDate other) {
        return Long.compare(getLong(ChronoField.EPOCH_DAY), other.getLong(ChronoField.EPOCH_DAY));
    }
}
