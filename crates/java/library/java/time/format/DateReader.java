package java.time.format;

import java.internal.Host;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Map;
import java.util.TreeMap;

/** Reads the fields of a date or a time out of a text. */
final class DateReader {
    private final DateTimeFormatter format;
    private final String text;
    private final Map<ChronoField, Long> fields = new TreeMap<>();
    private int at;

    DateReader(DateTimeFormatter format, String text) {
        this.format = format;
        this.text = text;
    }

    Map<ChronoField, Long> read() {
        for (int index = 0; index < format.parts.size(); index++) {
            PatternPart part = format.parts.get(index);
            if (part == PatternPart.ISO_SECONDS) {
                readIsoSeconds();
            } else if (part.field() == null) {
                boolean isSmallT = format.isIso && part.letter() == 'T' && isAt('t');
                require(isAt(part.letter()) || isSmallT, at++);
            } else {
                readField(part, index);
            }
        }
        if (format.allowsOffset && (isAt('Z') || isAt('z') || isAt('+') || isAt('-'))) {
            Host.refuse("This ISO format is not supported here for `" + text + "`, which has an offset.");
        }
        if (at < text.length()) {
            throw new DateTimeParseException(complaint() + ", unparsed text found at index " + at, text, at);
        }
        return fields;
    }

    String complaint() {
        return "Text '" + (text.length() > 64 ? text.substring(0, 64) + "..." : text) + "' could not be parsed";
    }

    private void readField(PatternPart part, int index) {
        if (part.letter() == 'Y' || part.letter() == 'D' || part.isWord() && part.count() == 5) {
            PatternPart.refuse(String.valueOf(part.letter()).repeat(part.count()));
        }
        int start = at;
        long value = part.isOffset() ? readOffset(part) : part.isWord() ? readWord(part) : readNumber(part, digitsAfter(index));
        Long earlier = fields.put(part.field(), value);
        require(earlier == null || earlier == value, start);
    }

    /** Takes an offset as the part would write it. How the JDK takes other spellings is not followed. */
    private long readOffset(PatternPart part) {
        require(isAt('Z') || isAt('z') || isAt('+') || isAt('-'), at);
        int end = at + 1;
        while (!isAt('Z') && end < text.length() && (Character.isDigit(text.charAt(end)) || text.charAt(end) == ':')) {
            end++;
        }
        String written = text.substring(at, end);
        ZoneOffset offset = written.matches("Z|.(0\\d|1[0-7])(:?[0-5]\\d)?") ? ZoneOffset.of(written) : null;
        if (offset == null || !written.equals(part.offset(offset)) && !(written.equals("+00:00") && part.count() == 3 && part.letter() == 'X')) {
            Host.refuse("Reading the offset in `" + text + "` with this pattern is not supported here.");
        }
        at = end;
        return offset.getTotalSeconds();
    }

    private long readWord(PatternPart part) {
        int first = part.letter() == 'a' ? 0 : 1;
        int last = part.letter() == 'a' ? 1 : part.letter() == 'E' ? 7 : 12;
        for (int value = first; value <= last; value++) {
            String word = part.word(value, format.locale);
            if (text.startsWith(word, at)) {
                at += word.length();
                return value;
            }
        }
        throw failure(at);
    }

    /** The digits that a number must leave for those that follow it with nothing between. */
    private int digitsAfter(int index) {
        int count = 0;
        for (int next = index + 1; next < format.parts.size() && format.parts.get(next).hasFixedDigits(); next++) {
            count += format.parts.get(next).count();
        }
        return count;
    }

    private long readNumber(PatternPart part, int reserved) {
        int least = part.count();
        // The year of BASIC_ISO_DATE has four digits, and no sign.
        if (part.hasFixedDigits() || format.isIso && reserved > 0) {
            require(digitCount() >= least, at);
            long value = part.letter() == 'S' ? takeFraction(least) : take(least);
            return part.isYear() && least == 2 ? 2000 + value : value;
        }
        int start = at;
        boolean marksLong = least > 3;
        boolean isNegative = isAt('-');
        boolean hasPlus = marksLong && isAt('+');
        at += isNegative || hasPlus ? 1 : 0;
        require(digitCount() >= least, at);
        int length = Math.max(least, digitCount() - reserved);
        if (length > 10) {
            Host.refuse("Reading a date or a time with a number of " + length + " digits is not supported here.");
        }
        long value = take(length);
        require(isNegative ? value != 0 : !marksLong || hasPlus == length > least, start);
        return isNegative ? -value : value;
    }

    private void readIsoSeconds() {
        if (!isAt(':')) {
            return;
        }
        at++;
        if (digitCount() < 2) {
            at--;
            return;
        }
        fields.put(ChronoField.SECOND_OF_MINUTE, take(2));
        if (isAt('.')) {
            at++;
            fields.put(ChronoField.NANO_OF_SECOND, takeFraction(Math.min(digitCount(), 9)));
        }
    }

    private int digitCount() {
        int end = at;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end - at;
    }

    private long take(int length) {
        return Long.parseLong(text.substring(at, at += length));
    }

    private long takeFraction(int length) {
        return Long.parseLong(text.substring(at, at += length) + "0".repeat(9 - length));
    }

    private boolean isAt(char wanted) {
        return at < text.length() && text.charAt(at) == wanted;
    }

    private void require(boolean holds, int index) {
        if (!holds) {
            throw failure(index);
        }
    }

    private DateTimeParseException failure(int index) {
        return new DateTimeParseException(complaint() + " at index " + index, text, index);
    }
}
