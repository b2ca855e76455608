package loopsandluck;

import java.util.ArrayList;
import java.util.List;

/** What a trial printed. It is cut into lines and words only if they are asked for. */
final class Transcript {
    private static final char ESCAPE = 27;
    private static final int MOST_DIGITS = 18;

    /** The text of one call of {@code print}, which begins at `start` in the whole. */
    private record Piece(int start, TrialEvent event) {}

    private final StringBuilder text = new StringBuilder();
    private final List<Piece> pieces = new ArrayList<>();

    /** The piece that the last line or word began in. */
    private int piece;

    void add(String printed, TrialEvent event) {
        pieces.add(new Piece(text.length(), event));
        text.append(printed.indexOf(ESCAPE) < 0 ? printed : withoutColours(printed));
    }

    /** As pressing Enter does. */
    void endLine(TrialEvent event) {
        if (text.length() > 0 && text.charAt(text.length() - 1) != '\n') {
            add("\n", event);
        }
    }

    /** A terminal's codes have digits in them, and end at a letter. */
    private static String withoutColours(String printed) {
        StringBuilder plain = new StringBuilder();
        boolean isInCode = false;
        for (char unit : printed.toCharArray()) {
            if (!isInCode && unit != ESCAPE) {
                plain.append(unit);
            }
            isInCode = unit == ESCAPE || isInCode && !isLetter(unit);
        }
        return plain.toString();
    }

    String text() {
        return text.toString();
    }

    List<PrintedText> lines() {
        List<PrintedText> lines = new ArrayList<>();
        String whole = text();
        piece = 0;
        for (int start = 0; start < whole.length(); ) {
            int end = whole.indexOf('\n', start);
            end = end < 0 ? whole.length() : end;
            lines.add(new PrintedText(whole.substring(start, end), lines.size(), eventAt(start), false, 0));
            start = end + 1;
        }
        return lines;
    }

    List<PrintedText> words() {
        List<PrintedText> words = new ArrayList<>();
        String whole = text();
        char[] units = (whole + "\n").toCharArray();
        int line = 0;
        piece = 0;
        for (int start = 0, end = 1; end < units.length; start = end++) {
            char first = units[start];
            if (first == '\n') {
                line++;
            } else if (first >= '0' && first <= '9') {
                long size = first - '0';
                for (; isDigit(units[end]); end++) {
                    size = end - start < MOST_DIGITS ? 10 * size + units[end] - '0' : Long.MAX_VALUE;
                }
                long value = isSigned(units, start) ? -size : size;
                words.add(new PrintedText("" + value, line, eventAt(start), true, value));
            } else if (first >= 'A' && isLetter(first)) {
                while (units[end] >= 'a' && units[end] <= 'z' || continuesWord(units, end)) {
                    end++;
                }
                words.add(new PrintedText(whole.substring(start, end).toLowerCase(), line, eventAt(start), false, 0));
            }
        }
        return words;
    }

    private static boolean continuesWord(char[] units, int at) {
        return isLetter(units[at]) || units[at] == '\'' && isLetter(units[at + 1]);
    }

    /** In 1-2, 35-to-1 and ---3 the dash is no sign. */
    private static boolean isSigned(char[] units, int start) {
        int sign = start > 0 && units[start - 1] == '$' ? start - 2 : start - 1;
        char before = sign > 0 ? units[sign - 1] : ' ';
        return sign >= 0 && units[sign] == '-' && before != '-' && !isDigit(before) && !isLetter(before);
    }

    private static boolean isDigit(char unit) {
        return unit >= '0' && unit <= '9';
    }

    private static boolean isLetter(char unit) {
        return unit < 128 ? (unit | 32) >= 'a' && (unit | 32) <= 'z' : Character.isLetter(unit);
    }

    private TrialEvent eventAt(int offset) {
        while (piece + 1 < pieces.size() && pieces.get(piece + 1).start <= offset) {
            piece++;
        }
        return pieces.get(piece).event;
    }
}
