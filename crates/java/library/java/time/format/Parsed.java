package java.time.format;

import java.internal.Times;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.util.ArrayList;
import java.util.Map;

/** The date and the time that some fields make, and the fields that are left over. */
final class Parsed implements TemporalAccessor {
    private final Map<ChronoField, Long> fields;
    private LocalDate date;
    private LocalTime time;

    Parsed(Map<ChronoField, Long> fields, boolean isStrict) {
        this.fields = fields;
        resolveDate(isStrict);
        resolveHour();
        boolean isEndOfDay = resolveTime(isStrict);
        for (ChronoField field : new ArrayList<>(fields.keySet())) {
            TemporalAccessor whole = wholeWith(field);
            if (whole == null) {
                continue;
            }
            long written = fields.remove(field);
            if (written != whole.getLong(field)) {
                throw new DateTimeException("Conflict found: Field " + field + " " + whole.getLong(field)
                        + " differs from " + field + " " + written + " derived from " + whole);
            }
        }
        if (isEndOfDay && date != null) {
            date = date.plusDays(1);
        }
    }

    public boolean isSupported(TemporalField field) {
        return field != null && (fields.containsKey(field) || wholeWith(field) != null);
    }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) {
            throw Times.unsupported(field);
        }
        return fields.containsKey(field) ? fields.get(field) : wholeWith(field).getLong(field);
    }

    /** The JDK lists the fields in the order of their identity hashes, so any order is right. */
    public String toString() {
        Object whole = date == null ? time : time == null ? date : date.atTime(time);
        return fields + ",ISO" + (whole == null ? "" : " resolved to " + whole);
    }

    private TemporalAccessor wholeWith(TemporalField field) {
        return field.isDateBased() ? date : field.isTimeBased() ? time : null;
    }

    private void resolveDate(boolean isStrict) {
        if (has(ChronoField.YEAR_OF_ERA)) {
            fields.put(ChronoField.YEAR, (long) take(ChronoField.YEAR_OF_ERA));
        }
        if (has(ChronoField.YEAR) && has(ChronoField.MONTH_OF_YEAR) && has(ChronoField.DAY_OF_MONTH)) {
            YearMonth month = YearMonth.of(take(ChronoField.YEAR), take(ChronoField.MONTH_OF_YEAR));
            int day = take(ChronoField.DAY_OF_MONTH);
            date = month.atDay(isStrict ? day : Math.min(day, month.lengthOfMonth()));
        }
    }

    private void resolveHour() {
        if (has(ChronoField.CLOCK_HOUR_OF_DAY)) {
            fields.put(ChronoField.HOUR_OF_DAY, takeClockHour(ChronoField.CLOCK_HOUR_OF_DAY) % 24);
        }
        if (has(ChronoField.CLOCK_HOUR_OF_AMPM)) {
            fields.put(ChronoField.HOUR_OF_AMPM, takeClockHour(ChronoField.CLOCK_HOUR_OF_AMPM) % 12);
        }
        if (has(ChronoField.HOUR_OF_AMPM) && has(ChronoField.AMPM_OF_DAY)) {
            fields.put(ChronoField.HOUR_OF_DAY, take(ChronoField.AMPM_OF_DAY) * 12L + take(ChronoField.HOUR_OF_AMPM));
        }
    }

    /** Says whether the time was 24:00. */
    private boolean resolveTime(boolean isStrict) {
        boolean hasGap = has(ChronoField.SECOND_OF_MINUTE) && !has(ChronoField.MINUTE_OF_HOUR)
                || has(ChronoField.NANO_OF_SECOND) && !has(ChronoField.SECOND_OF_MINUTE);
        if (!has(ChronoField.HOUR_OF_DAY) || hasGap) {
            return false;
        }
        int minute = take(ChronoField.MINUTE_OF_HOUR);
        int nano = take(ChronoField.NANO_OF_SECOND);
        boolean isEndOfDay = !isStrict && minute == 0 && nano == 0
                && fields.getOrDefault(ChronoField.SECOND_OF_MINUTE, 0L) == 0
                && fields.remove(ChronoField.HOUR_OF_DAY, 24L);
        time = LocalTime.of(take(ChronoField.HOUR_OF_DAY), minute, take(ChronoField.SECOND_OF_MINUTE), nano);
        return isEndOfDay;
    }

    private boolean has(ChronoField field) {
        return fields.containsKey(field);
    }

    /** A clock has no hour 0, but it is let pass. */
    private long takeClockHour(ChronoField field) {
        return fields.remove(field, 0L) ? 0 : take(field);
    }

    private int take(ChronoField field) {
        return has(field) ? Times.checked(field, fields.remove(field)) : 0;
    }
}
