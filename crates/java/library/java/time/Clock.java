package java.time;

import java.util.Objects;

public abstract class Clock {
    protected Clock() {}

    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    public static Clock system(ZoneId zone) {
        return new Usual(null, zone);
    }

    public static Clock fixed(Instant instant, ZoneId zone) {
        return new Usual(Objects.requireNonNull(instant, "fixedInstant"), zone);
    }

    public abstract ZoneId getZone();

    public abstract Clock withZone(ZoneId zone);

    public abstract Instant instant();

    public long millis() {
        return instant().toEpochMilli();
    }

    private static final class Usual extends Clock {
        /** Null if it runs. */
        private final Instant fixed;

        private final ZoneId zone;

        Usual(Instant fixed, ZoneId zone) {
            this.fixed = fixed;
            this.zone = Objects.requireNonNull(zone, "zone");
        }

        public ZoneId getZone() {
            return zone;
        }

        public Clock withZone(ZoneId other) {
            return new Usual(fixed, other);
        }

        public Instant instant() {
            return fixed == null ? Instant.now() : fixed;
        }

        public boolean equals(Object other) {
            return other instanceof Usual that && Objects.equals(fixed, that.fixed) && zone.equals(that.zone);
        }

        public int hashCode() {
            return fixed == null ? zone.hashCode() + 1 : fixed.hashCode() ^ zone.hashCode();
        }

        public String toString() {
            return fixed == null ? "SystemClock[" + zone + "]" : "FixedClock[" + fixed + "," + zone + "]";
        }
    }
}
