package java.internal;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.Locale;

/** What the classes of `java.time` share. */
public final class Times {
    public static final long SECOND = 1_000_000_000;
    public static final long DAY = 86_400 * SECOND;

    private Times() {}

    /** `HALF_DAYS` gives `HalfDays`. */
    public static String capitalized(String constant) {
        String text = "";
        for (String word : constant.split("_")) {
            text += word.charAt(0) + word.substring(1).toLowerCase();
        }
        return text;
    }

    public static String displayName(Enum<?> constant, TextStyle style, Locale locale) {
        Locales.requireUsWords(locale);
        String name = capitalized(constant.name());
        return switch (style) {
            case FULL, FULL_STANDALONE -> name;
            case SHORT, SHORT_STANDALONE -> name.substring(0, 3);
            default -> name.substring(0, 1);
        };
    }

    public static String padded(long value, int width) {
        String digits = Long.toString(Math.abs(value));
        return (value < 0 ? "-" : "") + "0".repeat(Math.max(width - digits.length(), 0)) + digits;
    }

    /** A point and the digits of the nanoseconds, in as few whole groups as hold them, or nothing. */
    public static String fraction(long nanos, int groupSize) {
        String digits = padded(nanos, 9);
        while (digits.endsWith("0".repeat(groupSize))) {
            digits = digits.substring(0, digits.length() - groupSize);
        }
        return digits.isEmpty() ? "" : "." + digits;
    }

    public static int checked(ChronoField field, long value) {
        return (int) field.checkValidValue(value);
    }

    /** The length of a unit that a day is a whole number of. */
    public static long nanosIn(TemporalUnit unit) {
        if (!unit.isTimeBased() && unit != ChronoUnit.DAYS) {
            throw unsupported(unit);
        }
        return unit.getDuration().toNanos();
    }

    public static long monthsIn(TemporalUnit unit) {
        if (unit == ChronoUnit.ERAS) {
            Host.refuse("Counting in eras is not supported here.");
        }
        if (!unit.isDateBased() || unit == ChronoUnit.DAYS || unit == ChronoUnit.WEEKS) {
            throw unsupported(unit);
        }
        return unit.getDuration().getSeconds() / ChronoUnit.MONTHS.getDuration().getSeconds();
    }

    /** How many whole units there are in a duration. */
    public static long count(Duration duration, TemporalUnit unit) {
        long size = nanosIn(unit);
        if (duration.isNegative()) {
            return -count(duration.negated(), unit);
        }
        if (size >= SECOND) {
            return duration.getSeconds() / (size / SECOND);
        }
        return Math.addExact(Math.multiplyExact(duration.getSeconds(), SECOND / size), duration.getNano() / size);
    }

    public static long truncated(long nanos, TemporalUnit unit) {
        if (unit.getDuration().getSeconds() > 86_400) {
            throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        }
        return nanos - nanos % nanosIn(unit);
    }

    public static RuntimeException unsupported(TemporalUnit unit) {
        return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
    }

    public static RuntimeException unsupported(TemporalField field) {
        return new UnsupportedTemporalTypeException("Unsupported field: " + field);
    }

    /** Checks that a value has a field, without which the class that is named cannot be made from it. */
    public static long needed(TemporalAccessor value, ChronoField field, String wanted) {
        try {
            return field.checkValidValue(value.getLong(field));
        } catch (DateTimeException lacking) {
            throw unobtainable(value, wanted);
        }
    }

    public static RuntimeException unobtainable(TemporalAccessor value, String wanted) {
        // The library's hidden classes have no names, and this is the only one that can come here.
        boolean isParsed = !(value instanceof Temporal || value instanceof Enum);
        String type = isParsed ? "java.time.format.Parsed" : value.getClass().getName();
        return new DateTimeException(
                "Unable to obtain " + wanted + " from TemporalAccessor: " + value + " of type " + type);
    }
}
