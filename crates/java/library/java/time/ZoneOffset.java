package java.time;

import java.internal.Host;
import java.internal.Times;
import java.io.Serializable;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.HashMap;
import java.util.Map;

public final class ZoneOffset extends ZoneId implements TemporalAccessor, TemporalAdjuster, Comparable<ZoneOffset>, Serializable {
    private static final int MOST_HOURS = 18;

    /** Each offset is one object, as on the JDK. */
    private static final Map<Integer, ZoneOffset> MADE = new HashMap<>();

    public static final ZoneOffset UTC = ofTotalSeconds(0);

    private final int seconds;

    private ZoneOffset(int seconds) {
        this.seconds = seconds;
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) {
            return UTC;
        }
        if (!id.matches("[-+](\\d|\\d\\d(:?\\d\\d)?)")) {
            Host.refuse("The offset `" + id + "` is not supported here. Write it as `+02:00`.");
        }
        int sign = id.startsWith("-") ? -1 : 1;
        int hours = Integer.parseInt(id.substring(1, Math.min(id.length(), 3)));
        int minutes = id.length() > 3 ? Integer.parseInt(id.substring(id.length() - 2)) : 0;
        return ofHoursMinutes(sign * hours, sign * minutes);
    }

    public static ZoneOffset ofHours(int hours) {
        return ofHoursMinutes(hours, 0);
    }

    public static ZoneOffset ofHoursMinutes(int hours, int minutes) {
        if (hours < -MOST_HOURS || hours > MOST_HOURS) {
            throw new DateTimeException("Zone offset hours not in valid range: value " + hours + " is not in the range -18 to 18");
        }
        if (minutes < -59 || minutes > 59 || hours * minutes < 0) {
            Host.refuse("An offset of " + hours + " hours and " + minutes + " minutes is not supported here.");
        }
        return ofTotalSeconds(3600 * hours + 60 * minutes);
    }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (seconds < -3600 * MOST_HOURS || seconds > 3600 * MOST_HOURS) {
            throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        }
        if (seconds % 60 != 0) {
            Host.refuse("An offset with seconds is not supported here.");
        }
        return MADE.computeIfAbsent(seconds, ZoneOffset::new);
    }

    public int getTotalSeconds() {
        return seconds;
    }

    public String getId() {
        int minutes = Math.abs(seconds) / 60;
        return seconds == 0 ? "Z" : (seconds < 0 ? "-" : "+") + Times.padded(minutes / 60, 2) + ":" + Times.padded(minutes % 60, 2);
    }

    public boolean isSupported(TemporalField field) {
        return field == ChronoField.OFFSET_SECONDS;
    }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) {
            throw Times.unsupported(field);
        }
        return seconds;
    }

    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.OFFSET_SECONDS, seconds);
    }

    /** The further east, the earlier. */
    public int compareTo(ZoneOffset other) {
        return other.seconds - seconds;
    }

    public int hashCode() {
        return seconds;
    }

    ZoneOffset offset() {
        return this;
    }
}
