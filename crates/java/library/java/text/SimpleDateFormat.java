package java.text;

import java.internal.Host;
import java.internal.Locales;
import java.util.*;

/** Dates by a pattern, in UTC and in US English. */
public class SimpleDateFormat extends DateFormat {
    private static final String[] MONTHS = {"January", "February", "March", "April", "May", "June", "July", "August",
        "September", "October", "November", "December"};
    private static final String[] WEEKDAYS = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    private static final String[] HALVES = {"AM", "PM"};
    private static final String LETTERS = "yMdHhmsSEa";
    private static final int[] FIELDS = {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.HOUR,
        Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND, Calendar.DAY_OF_WEEK, Calendar.AM_PM};

    /** A run of one letter, or with a count of 0 a character that stands for itself. */
    private record Part(char letter, int count) {
        int field() {
            return FIELDS[LETTERS.indexOf(letter)];
        }

        /** Null for a number. */
        String[] names() {
            return letter == 'a' ? HALVES : letter == 'E' ? WEEKDAYS : letter == 'M' && count > 2 ? MONTHS : null;
        }
    }

    private final List<Part> parts = new ArrayList<>();
    private final String pattern;
    private int position;

    public SimpleDateFormat(String pattern) {
        this(pattern, Locale.getDefault());
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        this.pattern = pattern;
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); ) {
            int start = at;
            char letter = pattern.charAt(at++);
            if (pattern.startsWith("''", start)) {
                parts.add(new Part(pattern.charAt(at++), 0));
            } else if (letter == '\'') {
                isQuoted = !isQuoted;
            } else if (isQuoted || letter > 'z' || !Character.isLetter(letter)) {
                parts.add(new Part(letter, 0));
            } else {
                while (at < pattern.length() && pattern.charAt(at) == letter) {
                    at++;
                }
                parts.add(checked(new Part(letter, at - start), locale));
            }
        }
        if (isQuoted) {
            throw new IllegalArgumentException("Unterminated quote");
        }
    }

    public String toPattern() {
        return pattern;
    }

    private static Part checked(Part part, Locale locale) {
        if ("GYLwWDFukKzZX".indexOf(part.letter) >= 0) {
            Host.refuse("The letter `" + part.letter + "` in a `SimpleDateFormat` is not supported here.");
        }
        if (LETTERS.indexOf(part.letter) < 0) {
            throw new IllegalArgumentException("Illegal pattern character '" + part.letter + "'");
        }
        if (part.names() != null) {
            Locales.requireUsWords(locale);
        } else {
            Locales.numberSigns(locale);
        }
        return part;
    }

    String written(long millis) {
        int[] fields = CivilTime.split(millis);
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            text.append(part.count == 0 ? "" + part.letter : written(part, fields[part.field()]));
        }
        return text.toString();
    }

    private static String written(Part part, int value) {
        if (part.names() != null) {
            String name = part.names()[part.letter == 'E' ? value - Calendar.SUNDAY : value];
            return part.count > 3 ? name : shortened(name);
        }
        String digits = "" + switch (part.letter) {
            case 'y' -> part.count == 2 ? value % 100 : value;
            case 'M' -> value + 1;
            case 'h' -> value == 0 ? 12 : value;
            default -> value;
        };
        return "0".repeat(Math.max(part.count - digits.length(), 0)) + digits;
    }

    private static String shortened(String name) {
        return name.substring(0, Math.min(name.length(), 3));
    }

    long read(String text) throws ParseException {
        int[] fields = CivilTime.split(0);
        position = 0;
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            if (part.count > 0) {
                Part next = i + 1 < parts.size() ? parts.get(i + 1) : null;
                fields[part.field()] = readField(text, part, next != null && next.count > 0 && next.names() == null);
            } else if (text.startsWith("" + part.letter, position)) {
                position++;
            } else {
                throw unparseable(text);
            }
        }
        if (has('E') && !has('d')) {
            Host.refuse("Reading a date by its weekday alone is not supported here.");
        }
        if (!has('H')) {
            fields[Calendar.HOUR_OF_DAY] = fields[Calendar.HOUR] + 12 * fields[Calendar.AM_PM];
        }
        long millis = CivilTime.join(fields);
        int[] settled = CivilTime.split(millis);
        for (Part part : parts) {
            if (!isLenient() && part.count > 0 && settled[part.field()] != fields[part.field()]) {
                throw unparseable(text);
            }
        }
        return millis;
    }

    private boolean has(char letter) {
        for (Part part : parts) {
            if (part.count > 0 && part.letter == letter) {
                return true;
            }
        }
        return false;
    }

    /** A number that touches the next has only as many digits as its letters. */
    private int readField(String text, Part part, boolean touchesNext) throws ParseException {
        int end = touchesNext ? Math.min(position + part.count, text.length()) : text.length();
        while (text.startsWith(" ", position) || text.startsWith("\t", position)) {
            position++;
        }
        if (part.names() != null) {
            return readName(text, part.names()) + (part.letter == 'E' ? Calendar.SUNDAY : 0);
        }
        int start = position;
        int firstDigit = text.startsWith("-", start) ? start + 1 : start;
        int after = firstDigit;
        while (after < end && Character.isDigit(text.charAt(after))) {
            after++;
        }
        if (after == firstDigit) {
            throw unparseable(text);
        }
        if (after - firstDigit > 9) {
            Host.refuse("Reading so long a number in a date is not supported here.");
        }
        position = after;
        int value = Integer.parseInt(text.substring(start, after));
        return switch (part.letter) {
            case 'y' -> part.count <= 2 && after - start == 2 && value >= 0 ? nearYear(value) : value;
            case 'M' -> value - 1;
            case 'h' -> value == 12 ? 0 : value;
            default -> value;
        };
    }

    /** Within the 80 years before now, or the 20 after. */
    private static int nearYear(int lastDigits) {
        int first = CivilTime.split(System.currentTimeMillis())[Calendar.YEAR] - 80;
        return first + Math.floorMod(lastDigits - first, 100);
    }

    private int readName(String text, String[] names) throws ParseException {
        for (int i = 0; i < names.length; i++) {
            for (String name : new String[] {names[i], shortened(names[i])}) {
                if (text.substring(position).toLowerCase().startsWith(name.toLowerCase())) {
                    position += name.length();
                    return i;
                }
            }
        }
        throw unparseable(text);
    }

    private ParseException unparseable(String text) {
        return new ParseException("Unparseable date: \"" + text + "\"", position);
    }
}
