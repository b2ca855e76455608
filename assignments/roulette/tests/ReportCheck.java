import java.util.HashMap;
import java.util.List;
import java.util.Map;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentClass;
import loopsandluck.StudentMethod;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;

/** Checks report, and tells from what it prints in a game how many chips it was handed. */
class ReportCheck {

    private final StudentMethod method;
    private final Map<Integer, TrialResult> results = new HashMap<>();

    ReportCheck(StudentClass roulette) {
        method = roulette.method("report", int.class).returning(void.class);
    }

    private TrialResult of(int chips) {
        return attempt(chips).finished();
    }

    private TrialResult attempt(int chips) {
        if (!results.containsKey(chips)) {
            results.put(chips, method.trial(chips).fresh().mayExit().seed(1).attempt());
        }
        return results.get(chips);
    }

    void check() {
        String doubt = null;
        for (int chips : new int[] { 145, 55, 93, 107, 101, 99, 1, 0, 900 }) {
            if (!isPlainlyRight(chips) && doubt == null) {
                doubt =
                    of(chips) +
                    " printed " +
                    TrialResult.quote(of(chips).output()) +
                    ", which does not plainly say how many were won or lost.";
            }
        }
        if (of(100).output().isBlank()) {
            throw of(100).missingOutput("should say that nothing was won or lost, but it prints nothing.");
        }
        String even = of(100).words().toString();
        if (even.contains("won, 100") || even.contains("lost, 100")) {
            throw of(100).wrongLine(
                WinOrLoss.find(of(100).words(), 100),
                "should say that nothing was won or lost, but it prints " + TrialResult.quote(of(100).output()) + "."
            );
        }
        if (doubt != null) {
            throw Feedback.unsure(doubt);
        }
    }

    /** Fails if it is plainly wrong. */
    private boolean isPlainlyRight(int chips) {
        List<PrintedText> words = of(chips).words();
        int size = Math.abs(chips - 100);
        WinOrLoss meant = chips > 100 ? WinOrLoss.WIN : WinOrLoss.LOSS;
        List<PrintedText> opposite = of(chips > 100 ? 55 : 145).words();
        WinOrLoss said = WinOrLoss.haveSameWords(words, opposite)
            ? WinOrLoss.of(labelOf(words, size), labelOf(opposite, 45), meant)
            : WinOrLoss.of(words, opposite, meant);
        PrintedText negative = WinOrLoss.find(words, -size);
        if (negative != null) {
            boolean namesBoth = WinOrLoss.cues(labelOf(words, -size), true).contains("+won");
            boolean losesNegative =
                !namesBoth &&
                words.indexOf(negative) > 0 &&
                WinOrLoss.cues(words, true).contains("-lost") &&
                WinOrLoss.find(words, size) == null;
            if (chips > 100 || losesNegative) {
                throw wrong(chips, negative);
            }
            return !WinOrLoss.cues(words, true).contains("+won") || WinOrLoss.cues(words, true).contains("-lost");
        }
        PrintedText amount = WinOrLoss.find(words, size);
        boolean isInWords =
            (size == 1 && (WinOrLoss.find(words, "one", "single") != null || words.toString().contains(" a, chip"))) ||
            (chips == 0 &&
                WinOrLoss.find(
                    words,
                    "all",
                    "everything",
                    "every",
                    "broke",
                    "out",
                    "nothing",
                    "bankrupt",
                    "bust",
                    "busted"
                ) != null);
        if ((amount == null && !isInWords) || said == meant.opposite()) {
            throw wrong(chips, amount);
        }
        boolean isSignedWhenLost = WinOrLoss.find(of(55).words(), -45) != null;
        boolean isInSamePlace = words.indexOf(amount) == opposite.indexOf(WinOrLoss.find(opposite, 45));
        if (said == WinOrLoss.SAME && isInSamePlace && !(chips > 100 && isSignedWhenLost)) {
            // The wording that the two share is right for one of them.
            String signs = String.join("", WinOrLoss.cues(words, true)) + String.join("", WinOrLoss.cues(words, false));
            boolean suitsThis = chips > 100 && signs.contains("+") && !signs.contains("-");
            TrialFailure failure = suitsThis ? wrong(55, WinOrLoss.find(opposite, 45)) : wrong(chips, amount);
            throw failure.hint("A win and a loss should not read the same.");
        }
        return said == meant || (chips > 100 && isSignedWhenLost) || (chips == 0 && isInWords);
    }

    /** In "Won: 0, lost: 45", only the words that go with the amount tell. They come before it, or else after. */
    private static List<PrintedText> labelOf(List<PrintedText> words, int size) {
        int place = words.indexOf(WinOrLoss.find(words, size));
        if (place < 0) {
            return words;
        }
        int start = place;
        while (
            start > 0 && !words.get(start - 1).isNumber() && words.get(start - 1).line() == words.get(place).line()
        ) {
            start--;
        }
        int first = place;
        while (first > 0 && words.get(first - 1).line() == words.get(place).line()) {
            first--;
        }
        int end = place + 1;
        while (end < words.size() && !words.get(end).isNumber() && words.get(end).line() == words.get(place).line()) {
            end++;
        }
        boolean labelsLead = start < place && !words.get(first).isNumber();
        boolean endsLine = end == words.size() || words.get(end).line() != words.get(place).line();
        return labelsLead ? words.subList(start, endsLine ? end : place) : words.subList(place, end);
    }

    private TrialFailure wrong(int chips, PrintedText where) {
        TrialResult result = of(chips);
        String wanted = (chips > 100 ? "won " : "lost ") + Math.abs(chips - 100);
        PrintedText at = where != null ? where : result.numbers().isEmpty() ? null : result.numbers().getLast();
        String got = at == null ? result.output() : result.lines().get(at.line()).text();
        String rest = "should say that the player " + wanted + ", but it prints " + TrialResult.quote(got) + ".";
        return (at == null ? result.missingOutput(rest) : result.wrongLine(at, rest)).comparing(wanted, got.strip());
    }

    /** Whether a game's chips can be told from it, even if it words them wrongly. */
    boolean tellsChipsApart() {
        return !textOf(93).equals(textOf(107)) && !textOf(93).equals(textOf(92)) && !textOf(107).equals(textOf(345));
    }

    private String textOf(int chips) {
        return attempt(chips).words().toString();
    }

    /** The chips for which it prints just these words, or null. */
    Integer chipsIn(List<PrintedText> words, int likeliest) {
        String text = words.toString();
        if (text.equals(textOf(likeliest))) {
            return likeliest;
        }
        for (PrintedText word : words) {
            int number = (int) word.value();
            for (int chips : word.isNumber() ? List.of(100 + number, 100 - number, number) : List.<Integer>of()) {
                if (text.equals(textOf(chips))) {
                    return chips;
                }
            }
        }
        return text.equals(textOf(100)) ? (Integer) 100 : null;
    }

    /** A report may also tell of the game, as by counting its rounds, and then only its gist can be compared. */
    boolean tellsOf(List<PrintedText> words, int chips) {
        Integer exact = chipsIn(words, chips);
        if (exact != null) {
            return exact == chips;
        }
        List<PrintedText> alone = attempt(chips).words();
        for (int number : List.of(chips, chips - 100, 100 - chips)) {
            if (WinOrLoss.find(alone, number) != null && WinOrLoss.find(words, number) == null) {
                return false;
            }
        }
        return !words.isEmpty() && WinOrLoss.cues(words, true).containsAll(WinOrLoss.cues(alone, true));
    }
}
