package java.time.temporal;

import java.internal.Times;
import java.time.DateTimeException;

public enum ChronoField implements TemporalField {
    NANO_OF_SECOND(0, 999_999_999), NANO_OF_DAY(0, 86_399_999_999_999L), MILLI_OF_SECOND(0, 999),
    SECOND_OF_MINUTE(0, 59), SECOND_OF_DAY(0, 86_399), MINUTE_OF_HOUR(0, 59), MINUTE_OF_DAY(0, 1439),
    HOUR_OF_AMPM(0, 11), CLOCK_HOUR_OF_AMPM(1, 12), HOUR_OF_DAY(0, 23), CLOCK_HOUR_OF_DAY(1, 24), AMPM_OF_DAY(0, 1),
    DAY_OF_WEEK(1, 7), DAY_OF_MONTH(1, 31), DAY_OF_YEAR(1, 366), EPOCH_DAY(-365_243_219_162L, 365_241_780_471L),
    MONTH_OF_YEAR(1, 12), YEAR_OF_ERA(1, 1_000_000_000), YEAR(-999_999_999, 999_999_999),
    INSTANT_SECONDS(Long.MIN_VALUE, Long.MAX_VALUE), OFFSET_SECONDS(-64_800, 64_800);

    private final long least;
    private final long most;

    ChronoField(long least, long most) {
        this.least = least;
        this.most = most;
    }

    public long checkValidValue(long value) {
        if (value >= least && value <= most) {
            return value;
        }
        String usualMost = switch (this) {
            case DAY_OF_MONTH -> "28/";
            case DAY_OF_YEAR -> "365/";
            case YEAR_OF_ERA -> "999999999/";
            default -> "";
        };
        throw new DateTimeException(
                "Invalid value for " + this + " (valid values " + least + " - " + usualMost + most + "): " + value);
    }

    public boolean isDateBased() {
        return !isTimeBased() && compareTo(YEAR) <= 0;
    }

    public boolean isTimeBased() {
        return compareTo(DAY_OF_WEEK) < 0;
    }

    public String toString() {
        return Times.capitalized(name().replace("AMPM", "AM_PM"));
    }
}
