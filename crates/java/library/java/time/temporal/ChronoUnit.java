package java.time.temporal;

import java.internal.Times;
import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS(0, 1), MICROS(0, 1000), MILLIS(0, 1_000_000), SECONDS(1, 0), MINUTES(60, 0), HOURS(3600, 0),
    HALF_DAYS(43_200, 0), DAYS(86_400, 0), WEEKS(604_800, 0), MONTHS(2_629_746, 0), YEARS(31_556_952, 0),
    DECADES(315_569_520, 0), CENTURIES(3_155_695_200L, 0), MILLENNIA(31_556_952_000L, 0),
    ERAS(31_556_952_000_000_000L, 0), FOREVER(Long.MAX_VALUE, 999_999_999);

    private final Duration duration;

    ChronoUnit(long seconds, int nanos) {
        duration = Duration.ofSeconds(seconds, nanos);
    }

    public Duration getDuration() {
        return duration;
    }

    public boolean isDateBased() {
        return !isTimeBased() && this != FOREVER;
    }

    public boolean isTimeBased() {
        return compareTo(DAYS) < 0;
    }

    public long between(Temporal start, Temporal end) {
        return start.until(end, this);
    }

    public String toString() {
        return Times.capitalized(name());
    }
}
