package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster firstDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1));
    }

    public static TemporalAdjuster lastDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(date.lengthOfMonth()));
    }

    public static TemporalAdjuster firstDayOfNextMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1).plusMonths(1));
    }

    public static TemporalAdjuster firstDayOfYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(1));
    }

    public static TemporalAdjuster lastDayOfYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(date.lengthOfYear()));
    }

    public static TemporalAdjuster firstDayOfNextYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(1).plusYears(1));
    }

    public static TemporalAdjuster nextOrSame(DayOfWeek day) {
        return ofDateAdjuster(date -> date.plusDays(Math.floorMod(day.compareTo(date.getDayOfWeek()), 7)));
    }

    public static TemporalAdjuster previousOrSame(DayOfWeek day) {
        return ofDateAdjuster(date -> date.minusDays(Math.floorMod(date.getDayOfWeek().compareTo(day), 7)));
    }

    public static TemporalAdjuster next(DayOfWeek day) {
        return ofDateAdjuster(date -> date.plusDays(1).with(nextOrSame(day)));
    }

    public static TemporalAdjuster previous(DayOfWeek day) {
        return ofDateAdjuster(date -> date.minusDays(1).with(previousOrSame(day)));
    }

    public static TemporalAdjuster firstInMonth(DayOfWeek day) {
        return dayOfWeekInMonth(1, day);
    }

    public static TemporalAdjuster lastInMonth(DayOfWeek day) {
        return dayOfWeekInMonth(-1, day);
    }

    public static TemporalAdjuster dayOfWeekInMonth(int count, DayOfWeek day) {
        return ofDateAdjuster(date -> count < 0
                ? date.with(lastDayOfMonth()).with(previousOrSame(day)).plusWeeks(count + 1L)
                : date.withDayOfMonth(1).with(nextOrSame(day)).plusWeeks(count - 1L));
    }

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> change) {
        return temporal -> temporal.with(change.apply(LocalDate.from(temporal)));
    }
}
