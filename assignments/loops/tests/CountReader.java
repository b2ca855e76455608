import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopsandluck.PrintedText;
import loopsandluck.TrialResult;

/** Reads the count that blue or orange prints, by the words that stood around it in a run whose count is known. */
class CountReader {

    static final long UNREAD = Long.MIN_VALUE;

    private static final List<String> NUMBERS = List.of(
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
        "twenty"
    );
    private static final List<String> NONE = List.of("no", "not", "never", "none", "nothing", "zero", "nope");
    private static final List<String> ALL = List.of("all", "every", "always", "ten");

    private final TrialResult usual;
    private final PrintedText count;
    private final String before;
    private final String after;
    private final Set<String> usualWords = new HashSet<>();

    /** How many numbers between the same words come later. */
    private final int later;

    CountReader(TrialResult usual, PrintedText count) {
        this.usual = usual;
        this.count = count;
        List<PrintedText> words = usual.words();
        before = neighbour(words, words.indexOf(count), -1);
        after = neighbour(words, words.indexOf(count), 1);
        for (PrintedText word : words) {
            usualWords.add(word.text());
        }
        List<PrintedText> alike = alike(usual);
        later = alike.size() - 1 - alike.indexOf(count);
    }

    /** A number, in digits or as a word, or else UNREAD. */
    static long valueOf(PrintedText word) {
        if (word.isNumber()) {
            return word.value();
        }
        int place = NUMBERS.indexOf(word.text());
        return place < 0 ? UNREAD : place;
    }

    /** Plurals aside. Any number or the end of the line is like any other. */
    private static String neighbour(List<PrintedText> words, int place, int side) {
        if (place + side < 0 || place + side == words.size()) {
            return "";
        }
        PrintedText word = words.get(place + side);
        if (word.line() != words.get(place).line() || word.isNumber()) {
            return "";
        }
        return word.text().endsWith("s") ? word.text().substring(0, word.text().length() - 1) : word.text();
    }

    private List<PrintedText> alike(TrialResult result) {
        List<PrintedText> words = result.words();
        List<PrintedText> alike = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            PrintedText word = words.get(i);
            boolean isNumber = word.isNumber() || (!count.isNumber() && valueOf(word) != UNREAD);
            if (isNumber && neighbour(words, i, -1).equals(before) && neighbour(words, i, 1).equals(after)) {
                alike.add(word);
            }
        }
        return alike;
    }

    /** Whether the loop printed it, as one of a series. */
    boolean isRunningCount() {
        for (PrintedText other : alike(usual)) {
            if (other.step() != count.step() && other.isFromSamePlaceAs(count)) {
                return true;
            }
        }
        return false;
    }

    /** As in "7 came up 4 times", where 7 is the count. */
    boolean seemsMislabelled() {
        List<PrintedText> words = usual.words();
        int sought = -1;
        for (int i = 0; i < words.size(); i++) {
            sought = words.get(i).line() == count.line() && words.get(i).value() == DrawingCheck.USUAL ? i : sought;
        }
        // In "val=4 tries=7", the word that follows the 4 is the count's own label.
        boolean isCountsLabel = words.indexOf(count) == sought + 2;
        return sought >= 0 && !isCountsLabel && List.of("time", "trie").contains(neighbour(words, sought, 1));
    }

    /** Null if this run words its count in some other way. */
    PrintedText find(TrialResult result) {
        List<PrintedText> alike = alike(result);
        return later < alike.size() ? alike.get(alike.size() - 1 - later) : null;
    }

    long read(TrialResult result, int sought) {
        List<PrintedText> newWords = newWords(result, sought);
        PrintedText found = find(result);
        for (PrintedText word : newWords) {
            if (word.text().equals("hundred")) {
                return UNREAD;
            }
        }
        // With no word beside it, what is found may be one of the draws, in a run that words its count otherwise.
        if (found != null && (newWords.isEmpty() || !(before + after).isEmpty() || found.isFromSamePlaceAs(count))) {
            return valueOf(found);
        }
        for (PrintedText word : newWords.reversed()) {
            long read = readLine(result, newWords, word.line(), sought);
            if (read != UNREAD) {
                return read;
            }
        }
        return found == null ? UNREAD : valueOf(found);
    }

    /** Those that the usual run lacks, as in "4 never came up". The value sought, in words, is not news. */
    List<PrintedText> newWords(TrialResult result, int sought) {
        List<PrintedText> words = new ArrayList<>();
        for (PrintedText word : result.words()) {
            if (
                !word.isNumber() &&
                !usualWords.contains(word.text()) &&
                !(usualWords.contains(NUMBERS.get(DrawingCheck.USUAL)) && word.text().equals(NUMBERS.get(sought)))
            ) {
                words.add(word);
            }
        }
        return words;
    }

    private long readLine(TrialResult result, List<PrintedText> newWords, int line, int sought) {
        for (PrintedText word : newWords) {
            if (word.line() == line && meaningOf(word) != UNREAD) {
                return meaningOf(word);
            }
        }
        return onlyNewNumber(result, line, sought);
    }

    private static long meaningOf(PrintedText word) {
        String text = word.text();
        if (NONE.contains(text) || text.endsWith("n't") || text.equals("didn") || text.equals("wasn")) {
            return 0;
        }
        return ALL.contains(text)
            ? 10
            : text.equals("once") || text.equals("single")
              ? 1
              : text.equals("twice")
                ? 2
                : valueOf(word);
    }

    /** The number on a line that is left when those that the usual line has beside its count are taken away. */
    private long onlyNewNumber(TrialResult result, int line, int sought) {
        List<Long> numbers = new ArrayList<>();
        for (PrintedText number : result.numbers()) {
            if (number.line() == line) {
                numbers.add(number.value());
            }
        }
        for (PrintedText number : usual.numbers()) {
            if (number.line() == count.line() && number != count) {
                numbers.remove((Long) (number.value() == DrawingCheck.USUAL ? sought : number.value()));
            }
        }
        return numbers.size() == 1 ? numbers.getFirst() : UNREAD;
    }
}
