import java.util.ArrayList;
import java.util.List;
import loopsandluck.PrintedText;
import loopsandluck.TrialResult;

/** Reads the count that blue or orange prints, by the words that stood around it in a run whose count is known. */
class CountReader {
    static final long UNREAD = Long.MIN_VALUE;

    private static final List<String> NUMBERS =
        List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final List<String> NONE = List.of("no", "not", "never", "none", "nothing", "zero", "nope");
    private static final List<String> ALL = List.of("all", "every", "always", "ten");

    private final TrialResult usual;
    private final PrintedText count;
    private final String before;
    private final String after;

    /** How many numbers between the same words come later. */
    private final int later;

    CountReader(TrialResult usual, PrintedText count) {
        this.usual = usual;
        this.count = count;
        List<PrintedText> words = usual.words();
        before = neighbour(words, words.indexOf(count), -1);
        after = neighbour(words, words.indexOf(count), 1);
        List<PrintedText> alike = alike(usual);
        later = alike.size() - 1 - alike.indexOf(count);
    }

    /** A number, in digits or as a word, or else UNREAD. */
    static long valueOf(PrintedText word) {
        if (word.isNumber()) {
            return word.value();
        }
        int place = word.text().length() > 5 ? -1 : NUMBERS.indexOf(word.text());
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
            boolean isNumber = word.isNumber() || !count.isNumber() && valueOf(word) != UNREAD;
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

    /** Null if this run words its count in some other way. */
    PrintedText find(TrialResult result) {
        List<PrintedText> alike = alike(result);
        return later < alike.size() ? alike.get(alike.size() - 1 - later) : null;
    }

    long read(TrialResult result, int sought) {
        PrintedText found = find(result);
        long inWords = found != null && isWordedAsUsual(result, found.line()) ? UNREAD : readOtherWording(result, sought);
        return inWords != UNREAD || found == null ? inWords : valueOf(found);
    }

    private boolean isWordedAsUsual(TrialResult result, int line) {
        return wordsOf(result, line).equals(wordsOf(usual, count.line()));
    }

    private static List<String> wordsOf(TrialResult result, int line) {
        List<String> words = new ArrayList<>();
        for (PrintedText word : result.words()) {
            if (word.line() == line && !word.isNumber()) {
                words.add(word.text());
            }
        }
        return words;
    }

    /** As in "4 never came up" and "There was 1 hit". Only words that the usual run lacks can tell. */
    private long readOtherWording(TrialResult result, int sought) {
        List<String> known = new ArrayList<>();
        for (PrintedText word : usual.words()) {
            known.add(word.text());
        }
        long inWords = UNREAD;
        int line = -1;
        for (PrintedText word : result.words()) {
            if (!word.isNumber() && !known.contains(word.text())) {
                line = word.line();
                inWords = inWords == UNREAD ? meaningOf(word) : inWords;
            }
        }
        PrintedText found = find(result);
        if (found != null && found.line() == line) {
            return valueOf(found);
        }
        return inWords != UNREAD || found != null ? inWords : onlyNewNumber(result, line, sought);
    }

    private static long meaningOf(PrintedText word) {
        String text = word.text();
        if (NONE.contains(text) || text.endsWith("n't") || text.equals("didn") || text.equals("wasn")) {
            return 0;
        }
        return ALL.contains(text) ? 10 : text.equals("once") || text.equals("single") ? 1 : text.equals("twice") ? 2 : valueOf(word);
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
            if (number.line() == count.line() && number != count && numbers.size() > 1) {
                numbers.remove((Long) (number.value() == DrawingCheck.USUAL ? sought : number.value()));
            }
        }
        return numbers.size() == 1 ? numbers.getFirst() : UNREAD;
    }
}
