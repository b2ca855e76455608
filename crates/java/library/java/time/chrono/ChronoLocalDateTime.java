package java.time.chrono;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;

public interface ChronoLocalDateTime<D extends ChronoLocalDate>
        extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDateTime<?>> {
    ChronoLocalDateTime<D> with(TemporalField field, long value);
    ChronoLocalDateTime<D> plus(long amount, TemporalUnit unit);

    default ChronoLocalDateTime<D> minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    default ChronoLocalDateTime<D> plus(TemporalAmount amount) {
        return (ChronoLocalDateTime<D>) amount.addTo(this);
    }

    default ChronoLocalDateTime<D> minus(TemporalAmount amount) {
        return (ChronoLocalDateTime<D>) amount.subtractFrom(this);
    }

    default ChronoLocalDateTime<D> with(TemporalAdjuster adjuster) {
        return (ChronoLocalDateTime<D>) adjuster.adjustInto(this);
    }

    default Temporal adjustInto(Temporal temporal) {
        return temporal.with(LocalDate.from(this)).with(LocalTime.from(this));
    }

    default int compareTo(ChronoLocalDateTime<?> other) {
        return LocalDateTime.from(this).compareTo(LocalDateTime.from(other));
    }
}
