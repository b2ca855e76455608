package java.internal;

import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.IllegalFormatWidthException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;

/** One {@code %[position$][flags][width][.precision]conversion} of a format string. */
final class Specifier {
    static final int ABSENT = -1;

    /** In the order in which messages list them. */
    private static final String FLAGS = "-#+ 0,(<";

    private static final String TIME_FIELDS = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";

    private static final int TOO_LARGE = Integer.MIN_VALUE;

    final int start;
    int end;
    Specifier next;

    int position = ABSENT;
    int width;
    int precision = ABSENT;

    /** The letter in lower case. */
    char conversion;

    boolean upperCase;

    /** The letter after {@code t}, or 0. */
    char timeField;

    private final String format;
    private final String flags;

    /** The first specifier, which leads to the others, or null. */
    static Specifier parseAll(String format) {
        int start = format.indexOf('%', 0);
        Specifier first = start < 0 ? null : new Specifier(format, start);
        for (Specifier last = first; last != null; last = last.next) {
            start = format.indexOf('%', last.end);
            last.next = start < 0 ? null : new Specifier(format, start);
        }
        return first;
    }

    private Specifier(String format, int start) {
        this.format = format;
        this.start = start;
        end = start + 1;

        int number = readNumber();
        if (number != ABSENT && peek() == '$') {
            position = number;
            end++;
        } else {
            end = start + 1;
        }
        int flagsStart = end;
        while (FLAGS.indexOf(peek(), 0) >= 0) {
            end++;
        }
        flags = format.substring(flagsStart, end);
        width = readNumber();
        if (peek() == '.') {
            end++;
            precision = readNumber();
            if (precision == ABSENT) {
                throw malformed();
            }
        }
        readConversion();
        checkNumbers();
        if (conversion == 't' && (isLetter(peek()) || peek() == '%')) {
            readTimeField();
        } else if (conversion == 't' && end > start + 2 && end < format.length()) {
            // After a flag or a width, Java names the second letter, and there is none.
            throw new UnknownFormatConversionException("\0");
        } else {
            checkConversion();
        }
    }

    boolean has(char flag) {
        return flags.indexOf(flag, 0) >= 0;
    }

    boolean takesArgument() {
        return conversion != 'n' && conversion != '%';
    }

    /** Throws if any of the {@code unwanted} flags is there. */
    void forbid(String unwanted) {
        String found = flagsAmong(unwanted);
        if (!found.isEmpty()) {
            throw new FormatFlagsConversionMismatchException(found, conversion);
        }
    }

    @Override
    public String toString() {
        boolean isNumbered = position > 0 && !has('<') && takesArgument();
        return "%" + flagsAmong(FLAGS) + (isNumbered ? position + "$" : "")
                + (width == ABSENT ? "" : "" + width) + (precision == ABSENT ? "" : "." + precision)
                + format.substring(end - (timeField == 0 ? 1 : 2), end);
    }

    private char peek() {
        return end < format.length() ? format.charAt(end) : 0;
    }

    private int readNumber() {
        long number = ABSENT;
        for (char digit = peek(); digit >= '0' && digit <= '9'; digit = peek()) {
            if (number <= Integer.MAX_VALUE) {
                number = (number == ABSENT ? 0 : number * 10) + digit - '0';
            }
            end++;
        }
        return number > Integer.MAX_VALUE ? TOO_LARGE : (int) number;
    }

    private void readConversion() {
        conversion = peek();
        end++;
        upperCase = "BHSCXEGAT".indexOf(conversion, 0) >= 0;
        if (upperCase) {
            conversion += 'a' - 'A';
        }
        if (conversion != '%' && !isLetter(conversion)) {
            throw malformed();
        }
    }

    private static boolean isLetter(char value) {
        return value >= 'a' && value <= 'z' || value >= 'A' && value <= 'Z';
    }

    private UnknownFormatConversionException malformed() {
        boolean isLast = start + 1 == format.length();
        return new UnknownFormatConversionException(isLast ? "%" : format.substring(start + 1, start + 2));
    }

    private void checkNumbers() {
        if (position == 0 || position == TOO_LARGE) {
            Host.refuse("The format `" + format + "` names an argument that cannot exist: they count from 1.");
        }
        for (int i = 1; i < flags.length(); i++) {
            if (flags.indexOf(flags.charAt(i), 0) < i) {
                throw new DuplicateFormatFlagsException(flags.substring(i, i + 1));
            }
        }
        if (width == TOO_LARGE) {
            throw new IllegalFormatWidthException(width);
        }
        if (precision == TOO_LARGE) {
            throw new IllegalFormatPrecisionException(precision);
        }
    }

    /** A stray {@code %} before a word that starts with t comes here too, as in "5% tax". */
    private void readTimeField() {
        timeField = peek();
        end++;
        forbidPrecision();
        if (TIME_FIELDS.indexOf(timeField, 0) < 0) {
            throw new UnknownFormatConversionException("t" + timeField);
        }
        String unwanted = flagsAmong("#+ 0,(");
        if (!unwanted.isEmpty()) {
            throw new FormatFlagsConversionMismatchException(unwanted, timeField);
        }
        requireWidthIf(has('-'));
    }

    private void checkConversion() {
        switch (conversion) {
            case 's', 'b', 'h' -> {
                forbid(conversion == 's' ? "" : "#");
                requireWidthIf(has('-'));
                forbid("+ 0,(");
            }
            case 'c' -> {
                forbidPrecision();
                forbid("#+ 0,(");
                requireWidthIf(has('-'));
            }
            case 'd', 'o', 'x' -> {
                checkNumericFlags();
                forbidPrecision();
                forbid(conversion == 'd' ? "#" : ",");
            }
            case 'f', 'e', 'g', 'a' -> {
                checkNumericFlags();
                forbid(conversion == 'e' ? "," : conversion == 'g' ? "#" : conversion == 'a' ? ",(" : "");
            }
            case '%' -> {
                forbidPrecision();
                rejectFlagsIf(!flags.isEmpty() && !flags.equals("-"));
                requireWidthIf(has('-'));
            }
            case 'n' -> {
                forbidPrecision();
                if (width != ABSENT) {
                    throw new IllegalFormatWidthException(width);
                }
                rejectFlagsIf(!flags.isEmpty());
            }
            default -> throw new UnknownFormatConversionException(format.substring(end - 1, end));
        }
    }

    private void checkNumericFlags() {
        if (!flags.isEmpty()) {
            requireWidthIf(has('-') || has('0'));
            rejectFlagsIf(has('+') && has(' ') || has('-') && has('0'));
        }
    }

    private void requireWidthIf(boolean pads) {
        if (pads && width == ABSENT) {
            throw new MissingFormatWidthException(toString());
        }
    }

    private void rejectFlagsIf(boolean clash) {
        if (clash) {
            throw new IllegalFormatFlagsException(flagsAmong("-") + (upperCase ? "^" : "") + flagsAmong("#+ 0,(<"));
        }
    }

    private void forbidPrecision() {
        if (precision != ABSENT) {
            throw new IllegalFormatPrecisionException(precision);
        }
    }

    private String flagsAmong(String candidates) {
        String found = "";
        for (int i = 0; !flags.isEmpty() && i < candidates.length(); i++) {
            if (has(candidates.charAt(i))) {
                found += candidates.charAt(i);
            }
        }
        return found;
    }
}
