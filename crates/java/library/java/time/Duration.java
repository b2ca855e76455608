package java.time;

import java.internal.Host;
import java.io.Serializable;

/** A length of time in whole milliseconds, which is all that a test's timeout needs. */
public final class Duration implements Comparable<Duration>, Serializable {
    private final long millis;

    private Duration(long millis) {
        this.millis = millis;
    }

    public static Duration ofMillis(long millis) {
        return new Duration(millis);
    }

    public static Duration ofSeconds(long seconds) {
        return ofMillis(Math.multiplyExact(seconds, 1000L));
    }

    public static Duration ofMinutes(long minutes) {
        return ofMillis(Math.multiplyExact(minutes, 60_000L));
    }

    public long toMillis() {
        return millis;
    }

    public int compareTo(Duration other) {
        return Long.compare(millis, other.millis);
    }

    public boolean equals(Object other) {
        return other instanceof Duration that && millis == that.millis;
    }

    public int hashCode() {
        return Long.hashCode(Math.floorDiv(millis, 1000L)) + 51 * (int) Math.floorMod(millis, 1000L) * 1_000_000;
    }

    public String toString() {
        Host.refuse("Printing a `Duration` is not supported here.");
        return null;
    }
}
