import java.util.List;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentMethod;
import loopsandluck.TrialResult;

/** Checks purple. The triangle passes, a missing or wrong letter fails, and another whole layout is unsure. */
class AlphabetCheck {
    private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";
    private static final String OTHER_LAYOUT = "It prints every letter, but not as the triangle a, ab, abc.";

    private final TrialResult result;
    private final List<PrintedText> lines;

    /** The letters of each line. */
    private final String[] rows;

    private AlphabetCheck(TrialResult result) {
        this.result = result;
        lines = result.lines();
        rows = new String[lines.size()];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = "";
        }
        for (PrintedText word : result.words()) {
            rows[word.line()] += word.isNumber() ? "" : word.text();
        }
    }

    static void check(StudentMethod purple) {
        new AlphabetCheck(purple.trial().fresh().run()).check();
        new AlphabetCheck(purple.trial().given("when it has been called before").run()).check();
    }

    private void check() {
        for (int second = 0; second + 1 < rows.length; second++) {
            if (rows[second].endsWith("ab") && rows[second + 1].equals(rows[second] + "c")) {
                checkTriangle(second - 1, rows[second].substring(0, rows[second].length() - 2));
                return;
            }
        }
        for (char letter : ALPHABET.toCharArray()) {
            if (!isPrinted(letter)) {
                throw result.missingOutput("never prints the letter " + letter + ".");
            }
        }
        checkForStrays();
        throw Feedback.unsure(OTHER_LAYOUT);
    }

    /** Each row may begin with a label, and the first with a title. */
    private void checkTriangle(int first, String label) {
        if (first < 0 || !rows[first].endsWith(label + "a")) {
            throw result.wrongLine(lines.get(first + 1), "should begin with the line “a”, but begins with “ab”.").comparing("a", "ab");
        }
        int row = first + 1;
        for (int length = 2; length <= ALPHABET.length(); length++, row++) {
            String wanted = ALPHABET.substring(0, length);
            if (row == rows.length || !rows[row].startsWith(label + "ab")) {
                String last = ALPHABET.substring(0, length - 1);
                throw result.missingOutput("should go on to z, but it stops at " + last.charAt(length - 2) + ".").comparing(ALPHABET, last);
            }
            if (!rows[row].equals(label + wanted)) {
                throw result.wrongLine(lines.get(row), "should print “" + wanted + "”, but it printed " + TrialResult.quote(lines.get(row).text()) + ".")
                    .comparing(wanted, rows[row].substring(label.length()));
            }
        }
        if (row < rows.length && rows[row].startsWith(label + ALPHABET)) {
            throw result.extraLine(lines.get(row), "should stop at z, but it goes on to print " + TrialResult.quote(lines.get(row).text()) + ".");
        }
        if (row < rows.length && rows[row].startsWith(label + "ab")) {
            throw Feedback.unsure(OTHER_LAYOUT);
        }
        if (first > 0 && rows[first - 1].equals(label) && isPrintedByLoop(first - 1)) {
            throw Feedback.unsure("It prints the triangle, but its loop begins with an empty row.");
        }
    }

    private boolean isPrintedByLoop(int row) {
        return lines.get(row).isFromSamePlaceAs(lines.get(row + 2));
    }

    /** The letters of a title do not count. */
    private boolean isPrinted(char letter) {
        for (PrintedText word : result.words()) {
            if (word.text().indexOf(letter) >= 0 && (word.text().length() > 12 || isInOrder(word.text()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInOrder(String word) {
        boolean rises = true;
        boolean falls = true;
        for (int i = 1; i < word.length(); i++) {
            rises &= word.charAt(i - 1) <= word.charAt(i);
            falls &= word.charAt(i - 1) >= word.charAt(i);
        }
        return rises || falls;
    }

    /** What lies just before a and just after z. */
    private void checkForStrays() {
        for (PrintedText line : lines) {
            if (line.text().contains("z{") || line.text().contains("`a") || line.text().strip().equals("{")) {
                throw result.wrongLine(line, "prints a character that is not a letter, in " + TrialResult.quote(line.text()) + ".");
            }
        }
    }
}
