import java.util.ArrayList;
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

    /** The lines that have letters on them, and those letters. */
    private final List<PrintedText> lines = new ArrayList<>();
    private final List<String> rows = new ArrayList<>();

    private AlphabetCheck(TrialResult result) {
        this.result = result;
        for (PrintedText word : result.words()) {
            if (word.isNumber()) {
                continue;
            }
            if (lines.isEmpty() || lines.getLast().line() != word.line()) {
                lines.add(result.lines().get(word.line()));
                rows.add("");
            }
            rows.add(rows.removeLast() + word.text());
        }
    }

    static void check(StudentMethod purple) {
        new AlphabetCheck(purple.trial().fresh().run()).check();
        new AlphabetCheck(purple.trial().given("when it has been called before").run()).check();
    }

    private void check() {
        for (int second = 0; second + 1 < rows.size(); second++) {
            if (rows.get(second).endsWith("ab") && rows.get(second + 1).equals(rows.get(second) + "c")) {
                checkTriangle(second - 1, rows.get(second).substring(0, rows.get(second).length() - 2));
                return;
            }
        }
        for (char letter : ALPHABET.toCharArray()) {
            if (!isPrinted(letter)) {
                String rest = "never prints the letter " + letter + ".";
                boolean hasEveryRow = rows.size() >= ALPHABET.length() - 1;
                throw hasEveryRow ? result.wrongLine(lines.get(rows.size() / 2), rest) : result.missingOutput(rest);
            }
        }
        checkForStrays();
        throw Feedback.unsure(OTHER_LAYOUT);
    }

    /** Each row may begin with a label, and the first with a title. */
    private void checkTriangle(int first, String label) {
        if (first < 0 || !rows.get(first).endsWith(label + "a")) {
            throw result
                .wrongLine(lines.get(first + 1), "should begin with the line “a”, but begins with “ab”.")
                .comparing("a", "ab");
        }
        int row = first + 1;
        for (int length = 2; length <= ALPHABET.length(); length++, row++) {
            String wanted = ALPHABET.substring(0, length);
            if (row == rows.size() || !rows.get(row).startsWith(label + "ab")) {
                String last = ALPHABET.substring(0, length - 1);
                throw result
                    .missingOutput("should go on to z, but it stops at " + last.charAt(length - 2) + ".")
                    .comparing(ALPHABET, last);
            }
            if (!rows.get(row).equals(label + wanted)) {
                throw result
                    .wrongLine(
                        lines.get(row),
                        "should print “" +
                            wanted +
                            "”, but it printed " +
                            TrialResult.quote(lines.get(row).text()) +
                            "."
                    )
                    .comparing(wanted, rows.get(row).substring(label.length()));
            }
        }
        if (row < rows.size() && rows.get(row).startsWith(label + ALPHABET)) {
            throw result.extraLine(
                lines.get(row),
                "should stop at z, but it goes on to print " + TrialResult.quote(lines.get(row).text()) + "."
            );
        }
        if (row < rows.size() && rows.get(row).startsWith(label + "ab")) {
            throw Feedback.unsure(OTHER_LAYOUT);
        }
        checkForStrays();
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
        for (PrintedText line : result.lines()) {
            if (line.text().contains("z{") || (line.text().startsWith("`a") && !line.text().endsWith("`"))) {
                throw result.wrongLine(
                    line,
                    "prints a character that is not a letter, in " + TrialResult.quote(line.text()) + "."
                );
            }
        }
    }
}
