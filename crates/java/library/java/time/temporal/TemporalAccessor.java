package java.time.temporal;

import java.internal.Moment;

public interface TemporalAccessor extends Moment {
    boolean isSupported(TemporalField field);
    long getLong(TemporalField field);

    default int get(TemporalField field) {
        long value = getLong(field);
        if (field == ChronoField.EPOCH_DAY || field == ChronoField.NANO_OF_DAY || field == ChronoField.INSTANT_SECONDS) {
            throw new UnsupportedTemporalTypeException(
                    "Invalid field '" + field + "' for get() method, use getLong() instead");
        }
        return (int) value;
    }
}
