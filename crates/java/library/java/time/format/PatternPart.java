package java.time.format;

import java.internal.Host;
import java.internal.Locales;
import java.internal.Times;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A run of one letter in a pattern, or with no field, one character that stands for itself. */
record PatternPart(char letter, int count, ChronoField field) {
    /** The seconds of an ISO time, which may be missing, with as much of a fraction as there is. */
    static final PatternPart ISO_SECONDS = new PatternPart(':', 0, ChronoField.SECOND_OF_MINUTE);

    static List<PatternPart> allOf(String pattern) {
        List<PatternPart> parts = new ArrayList<>();
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char letter = pattern.charAt(at);
            if (letter == '\'' && !pattern.startsWith("''", at)) {
                isQuoted = !isQuoted;
            } else if (letter == '\'' || isQuoted || letter > 'z' || !Character.isLetter(letter)) {
                if (!isQuoted) {
                    checkUnreserved(letter);
                }
                parts.add(new PatternPart(letter, 1, null));
                at += letter == '\'' ? 1 : 0;
            } else {
                int start = at;
                while (at + 1 < pattern.length() && pattern.charAt(at + 1) == letter) {
                    at++;
                }
                parts.add(of(letter, at + 1 - start));
            }
        }
        if (isQuoted) {
            throw new IllegalArgumentException("Pattern ends with an incomplete string literal: " + pattern);
        }
        return parts;
    }

    boolean isWord() {
        return field != null && (letter == 'E' || letter == 'a' || field == ChronoField.MONTH_OF_YEAR && count > 2);
    }

    boolean isYear() {
        return field == ChronoField.YEAR || field == ChronoField.YEAR_OF_ERA;
    }

    boolean isOffset() {
        return field == ChronoField.OFFSET_SECONDS;
    }

    String offset(ZoneOffset offset) {
        if (offset.getTotalSeconds() == 0 && letter == 'X') {
            return "Z";
        }
        String full = offset.getTotalSeconds() == 0 ? "+00:00" : offset.getId();
        if (letter != 'Z' && count == 3) {
            return full;
        }
        return letter != 'Z' && count == 1 && full.endsWith(":00") ? full.substring(0, 3) : full.replace(":", "");
    }

    boolean hasFixedDigits() {
        return field != null && !isWord() && !isOffset() && (count == 2 || letter == 'S');
    }

    String word(int value, Locale locale) {
        if (letter == 'a') {
            Locales.requireUsWords(locale);
            return value == 0 ? "AM" : "PM";
        }
        TextStyle style = count == 5 ? TextStyle.NARROW : count == 4 ? TextStyle.FULL : TextStyle.SHORT;
        return Times.displayName(letter == 'E' ? DayOfWeek.of(value) : Month.of(value), style, locale);
    }

    String write(TemporalAccessor temporal, Locale locale) {
        if (field == null) {
            return String.valueOf(letter);
        }
        long value = letter == 'Y' ? yearOfWeek(temporal, locale) : temporal.getLong(field);
        if (this == ISO_SECONDS) {
            return ":" + Times.padded(value, 2) + Times.fraction(temporal.getLong(ChronoField.NANO_OF_SECOND), 1);
        } else if (isOffset()) {
            return offset(ZoneOffset.ofTotalSeconds((int) value));
        } else if (isWord()) {
            return word((int) value, locale);
        } else if (letter == 'S') {
            return Times.padded(value, 9).substring(0, count);
        } else if (isYear() && count == 2) {
            return Times.padded(Math.abs(value) % 100, 2);
        }
        String digits = Times.padded(value, count);
        return isYear() && count > 3 && value > 0 && digits.length() > count ? "+" + digits : digits;
    }

    /** In the US, a week belongs to the year of its Saturday. */
    private static int yearOfWeek(TemporalAccessor temporal, Locale locale) {
        Locales.requireUs(locale);
        if (!temporal.isSupported(ChronoField.EPOCH_DAY)) {
            throw new UnsupportedTemporalTypeException("Unsupported field: DayOfWeek");
        }
        return LocalDate.from(temporal).with(TemporalAdjusters.nextOrSame(DayOfWeek.SATURDAY)).getYear();
    }

    private static PatternPart of(char letter, int count) {
        ChronoField field = switch (letter) {
            case 'y' -> ChronoField.YEAR_OF_ERA;
            case 'u', 'Y' -> ChronoField.YEAR;
            case 'M', 'L' -> ChronoField.MONTH_OF_YEAR;
            case 'd' -> ChronoField.DAY_OF_MONTH;
            case 'D' -> ChronoField.DAY_OF_YEAR;
            case 'E' -> ChronoField.DAY_OF_WEEK;
            case 'a' -> ChronoField.AMPM_OF_DAY;
            case 'H' -> ChronoField.HOUR_OF_DAY;
            case 'k' -> ChronoField.CLOCK_HOUR_OF_DAY;
            case 'K' -> ChronoField.HOUR_OF_AMPM;
            case 'h' -> ChronoField.CLOCK_HOUR_OF_AMPM;
            case 'm' -> ChronoField.MINUTE_OF_HOUR;
            case 's' -> ChronoField.SECOND_OF_MINUTE;
            case 'S' -> ChronoField.NANO_OF_SECOND;
            case 'X', 'x', 'Z' -> count > 3 ? null : ChronoField.OFFSET_SECONDS;
            default -> null;
        };
        if (field == null && "GgQqwWecFBAnNVvzOXxZp".indexOf(letter) < 0) {
            throw new IllegalArgumentException("Unknown pattern letter: " + letter);
        }
        if (field == null || count > 9) {
            refuse(String.valueOf(letter).repeat(count));
        }
        int most = switch (letter) {
            case 'a' -> 1;
            case 'D', 'X', 'x', 'Z' -> 3;
            case 'M', 'L', 'E' -> 5;
            case 'y', 'u', 'Y', 'S' -> 9;
            default -> 2;
        };
        if (count > most) {
            throw new IllegalArgumentException("Too many pattern letters: " + letter);
        }
        return new PatternPart(letter, count, field);
    }

    private static void checkUnreserved(char sign) {
        if (sign == '[' || sign == ']') {
            refuse("[…]");
        }
        if (sign == '{' || sign == '}' || sign == '#') {
            throw new IllegalArgumentException("Pattern includes reserved character: '" + sign + "'");
        }
    }

    static void refuse(String part) {
        Host.refuse("This use of `" + part + "` in the pattern of a date or a time is not supported here.");
    }
}
