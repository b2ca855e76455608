import java.util.ArrayList;
import java.util.List;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentMethod;
import loopsandluck.TrialResult;

/** Checks that welcome names both bets, and puts each payout with its own. */
class WelcomeCheck {

    private enum Kind {
        NUMBER,
        COLOR,
    }

    /** A bet, or the payout that belongs to that kind of bet. */
    private record Mention(Kind kind, boolean isPayout, PrintedText word) {}

    private final TrialResult result;
    private final List<Mention> mentions = new ArrayList<>();

    private WelcomeCheck(TrialResult result) {
        this.result = result;
        List<PrintedText> words = result.words();
        for (int i = 0; i < words.size(); i++) {
            PrintedText word = words.get(i);
            String text = word.text().replace("-", "");
            String next = nextOnLine(words, i);
            String last = i == 0 ? "" : words.get(i - 1).text();
            if ((text.equals("35") && !next.equals("2")) || text.equals("thirty")) {
                mentions.add(new Mention(Kind.NUMBER, true, word));
                i += next.equals("1") ? 1 : 0;
            } else if (
                (text.equals("1") && next.equals("1")) ||
                (text.equals("one") && next.equals("one")) ||
                (text.equals("even") && next.equals("money")) ||
                text.equals("evens")
            ) {
                mentions.add(new Mention(Kind.COLOR, true, word));
            } else if (text.startsWith("colo") || text.equals("red") || text.equals("black")) {
                mentions.add(new Mention(Kind.COLOR, false, word));
            } else if (
                (text.startsWith("num") || List.of("straight", "single", "slot", "pocket", "36").contains(text)) &&
                !last.equals("even") &&
                !last.equals("odd")
            ) {
                mentions.add(new Mention(Kind.NUMBER, false, word));
            }
        }
    }

    /** In "1 to 1", the word after the first 1 is the second. */
    private static String nextOnLine(List<PrintedText> words, int place) {
        int next = place + 1;
        while (next < words.size() && List.of("to", "for").contains(words.get(next).text())) {
            next++;
        }
        return next < words.size() && words.get(next).line() == words.get(place).line() ? words.get(next).text() : "";
    }

    static void check(StudentMethod welcome) {
        TrialResult result = welcome.trial().fresh().attempt();
        if (result.ending() == TrialResult.Ending.WANTS_INPUT) {
            throw Feedback.unsure("It waits for input, which the task does not ask for.");
        }
        new WelcomeCheck(result.finished()).check();
    }

    private void check() {
        Mention number = first(Kind.NUMBER, true);
        Mention color = first(Kind.COLOR, true);
        if (number == null) {
            if (
                WinOrLoss.find(result.words(), 35) != null ||
                WinOrLoss.find(result.words(), "back", "including", "includes") != null
            ) {
                throw Feedback.unsure("It puts a number's payout in other words than 35:1.");
            }
            throw result.missingOutput("should say that a number pays 35:1, and does not.");
        }
        if (color == null) {
            if (mayWordColorsPayout()) {
                throw Feedback.unsure("It names 35:1, but puts a colour's payout in other words than 1:1.");
            }
            throw result.missingOutput("should say that a colour pays 1:1, and does not.");
        }
        if (first(Kind.NUMBER, false) == null && first(Kind.COLOR, false) == null) {
            throw result.missingOutput(
                "gives the payouts, but should also name the two bets: on a number, and on a colour."
            );
        }
        if (isWith(number, Kind.NUMBER) && isWith(color, Kind.COLOR)) {
            return;
        }
        if (isWith(number, Kind.COLOR) && isWith(color, Kind.NUMBER)) {
            throw result.wrongLine(
                number.word,
                "has the payouts the wrong way round. A number pays 35:1, and a colour 1:1."
            );
        }
        throw Feedback.unsure("It gives both payouts, but which bet each belongs to cannot be read.");
    }

    /** As in "a colour doubles your stake" and "1 chip for each chip". */
    private boolean mayWordColorsPayout() {
        List<String> signs = List.of(
            "double",
            "doubles",
            "doubled",
            "twice",
            "same",
            "equal",
            "x",
            "times",
            "match",
            "matches",
            "each",
            "per",
            "one",
            "even"
        );
        for (Mention mention : mentions) {
            int evidence = 0;
            for (PrintedText word : result.words()) {
                if (mention.kind == Kind.COLOR && word.line() == mention.word.line()) {
                    evidence += signs.contains(word.text())
                        ? 3
                        : word.value() == 1
                          ? 1
                          : word.value() == 2 || word.value() == 35
                            ? -1
                            : 0;
                }
            }
            if (evidence > 0) {
                return true;
            }
        }
        return false;
    }

    private Mention first(Kind kind, boolean isPayout) {
        for (Mention mention : mentions) {
            if (mention.kind == kind && mention.isPayout == isPayout) {
                return mention;
            }
        }
        return null;
    }

    /** A line that names one bet, or has one payout, settles it. Otherwise a payout goes with the bet before it, or after, or in its own turn. */
    private boolean isWith(Mention payout, Kind bet) {
        List<Kind> onLine = new ArrayList<>();
        List<Mention> payouts = new ArrayList<>();
        for (Mention mention : mentions) {
            if (mention.isPayout) {
                payouts.add(mention);
            } else if (mention.word.line() == payout.word.line() && !onLine.contains(mention.kind)) {
                onLine.add(mention.kind);
            }
        }
        if (onLine.size() == 1) {
            return onLine.getFirst() == bet;
        }
        if (
            onLine.size() == 2 && payouts.size() == 2 && payouts.getFirst().word.line() != payouts.getLast().word.line()
        ) {
            return bet == payout.kind;
        }
        int place = mentions.indexOf(payout);
        int firstPayout = mentions.indexOf(payouts.getFirst());
        if (payouts.size() == 2 && mentions.indexOf(payouts.getLast()) == firstPayout + 1 && firstPayout > 0) {
            Kind lastBet = mentions.get(firstPayout - 1).kind;
            boolean betFollows =
                firstPayout + 2 < mentions.size() &&
                mentions.get(firstPayout + 2).word.line() == payouts.getLast().word.line();
            return betFollows
                ? mentions.get(place == firstPayout ? place - 1 : place + 1).kind == bet
                : (place == firstPayout) != (lastBet == bet);
        }
        boolean betsLead =
            firstPayout > 0 &&
            (onLine.isEmpty() || mentions.get(firstPayout - 1).word.line() == payouts.getFirst().word.line());
        int beside = betsLead ? place - 1 : place + 1;
        return beside < mentions.size() && !mentions.get(beside).isPayout && mentions.get(beside).kind == bet;
    }
}
