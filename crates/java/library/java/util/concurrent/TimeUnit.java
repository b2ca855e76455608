package java.util.concurrent;

/** Units of time, to convert between and to sleep in. */
public enum TimeUnit {
    NANOSECONDS(1),
    MICROSECONDS(1_000),
    MILLISECONDS(1_000_000),
    SECONDS(1_000_000_000),
    MINUTES(60 * 1_000_000_000L),
    HOURS(60 * 60 * 1_000_000_000L),
    DAYS(24 * 60 * 60 * 1_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) {
        this.nanos = nanos;
    }

    /** Rounds towards zero, and stops at the ends of a {@code long}. */
    public long convert(long duration, TimeUnit from) {
        if (from.nanos <= nanos) {
            return duration / (nanos / from.nanos);
        }
        long factor = from.nanos / nanos;
        if (duration > Long.MAX_VALUE / factor || duration < Long.MIN_VALUE / factor) {
            return duration > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
        }
        return duration * factor;
    }

    public long toNanos(long duration) {
        return NANOSECONDS.convert(duration, this);
    }

    public long toMillis(long duration) {
        return MILLISECONDS.convert(duration, this);
    }

    public long toSeconds(long duration) {
        return SECONDS.convert(duration, this);
    }

    public long toMinutes(long duration) {
        return MINUTES.convert(duration, this);
    }

    public long toHours(long duration) {
        return HOURS.convert(duration, this);
    }

    public long toDays(long duration) {
        return DAYS.convert(duration, this);
    }

    public void sleep(long duration) throws InterruptedException {
        if (duration > 0) {
            Thread.sleep(toMillis(duration));
        }
    }
}
