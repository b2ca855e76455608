import java.util.ArrayList;
import java.util.List;
import loopsandluck.PrintedText;

/** Whether some text tells of a win or a loss, judged by how it differs from the text for the opposite case. */
enum WinOrLoss {
    WIN,
    LOSS,
    UNCLEAR,

    /** The two texts have the very same words. */
    SAME;

    /** Only these are plain enough to fail a student on. */
    private static final List<String> PLAIN_WINS = List.of(
        "won",
        "win",
        "gained",
        "congrats",
        "congratulations",
        "earned",
        "profited"
    );
    private static final List<String> PLAIN_LOSSES = List.of("lost", "lose", "loose", "loser");

    private static final List<String> WINS = List.of(
        "winner",
        "winnings",
        "gain",
        "gains",
        "profit",
        "earnings",
        "up",
        "ahead",
        "more",
        "made",
        "richer",
        "above",
        "plus",
        "jackpot",
        "lucky",
        "correct",
        "right",
        "hit",
        "match",
        "paid",
        "pays",
        "payout",
        "collect",
        "nice",
        "great",
        "yay",
        "hooray",
        "yes",
        "bingo"
    );
    private static final List<String> LOSSES = List.of(
        "loss",
        "losses",
        "loses",
        "losing",
        "down",
        "behind",
        "less",
        "fewer",
        "poorer",
        "below",
        "short",
        "minus",
        "sorry",
        "unlucky",
        "unfortunately",
        "wrong",
        "miss",
        "missed",
        "bad",
        "tough",
        "better",
        "nope",
        "ouch",
        "gone",
        "hole",
        "forfeit"
    );
    private static final List<String> DENIALS = List.of(
        "not",
        "never",
        "didn't",
        "didnt",
        "don't",
        "dont",
        "didn",
        "wasn't",
        "aren't",
        "haven't",
        "isn't"
    );
    private static final List<String> OTHER_SIDE = List.of("house", "casino", "dealer", "bank", "i", "we");
    private static final List<String> PAYS = List.of("pays", "paid");
    private static final List<String> NO_NEWS = List.of(
        "could",
        "would",
        "if",
        "to",
        "will",
        "you'll",
        "can",
        "might",
        "may",
        "hope"
    );
    private static final List<String> LATER = List.of("it", "them", "back", "next", "again", "some");
    private static final List<String> COLORS = List.of("red", "black", "green");

    WinOrLoss opposite() {
        return this == WIN ? LOSS : this == LOSS ? WIN : this;
    }

    /** It is the opposite of what was meant only if plain words say so. */
    static WinOrLoss of(List<PrintedText> text, List<PrintedText> opposite, WinOrLoss meant) {
        WinOrLoss plain = tone(cues(text, true), cues(opposite, true));
        if (plain != SAME) {
            return plain;
        }
        boolean hasOwnWords = !wordsOf(opposite).containsAll(wordsOf(text));
        WinOrLoss hinted = tone(cues(text, false), cues(opposite, false));
        if (hinted == meant || (hinted == SAME && hasOwnWords && isOtherPlain(opposite, text, meant))) {
            return meant;
        }
        if (hasOwnWords) {
            return UNCLEAR;
        }
        WinOrLoss shared = tone(cues(text, true), List.of());
        return shared == WIN || shared == LOSS ? shared : haveSameWords(text, opposite) ? SAME : UNCLEAR;
    }

    /** Whether the other text has plain words for its case, where this one has no words at all. */
    static boolean isSilent(List<PrintedText> text, List<PrintedText> other) {
        return wordsOf(other).containsAll(wordsOf(text)) && tone(cues(other, true), cues(text, true)) != SAME;
    }

    static boolean haveSameWords(List<PrintedText> text, List<PrintedText> other) {
        return wordsOf(text).containsAll(wordsOf(other)) && wordsOf(other).containsAll(wordsOf(text));
    }

    private static boolean isOtherPlain(List<PrintedText> other, List<PrintedText> text, WinOrLoss meant) {
        return (
            tone(cues(other, true), cues(text, true)) == meant.opposite() ||
            tone(cues(other, false), cues(text, false)) == meant.opposite()
        );
    }

    /** What the cues that only the first has come to. */
    private static WinOrLoss tone(List<String> cues, List<String> others) {
        List<String> own = new ArrayList<>(cues);
        for (String cue : others) {
            own.remove(cue);
        }
        String signs = String.join("", own);
        boolean wins = signs.contains("+");
        boolean loses = signs.contains("-");
        return wins && loses ? UNCLEAR : wins ? WIN : loses ? LOSS : SAME;
    }

    /** Each word that tells, after a plus for a win or a minus for a loss. */
    static List<String> cues(List<PrintedText> text, boolean arePlain) {
        List<String> cues = new ArrayList<>();
        for (int i = 0; i < text.size(); i++) {
            String word = text.get(i).text();
            boolean isHouseWins = word.equals("wins") && follows(text, i, OTHER_SIDE, 1);
            boolean isWin = (arePlain ? PLAIN_WINS : WINS).contains(word) || (arePlain && isHouseWins);
            if ((!isWin && !(arePlain ? PLAIN_LOSSES : LOSSES).contains(word)) || isNoNews(text, i)) {
                continue;
            }
            boolean isTurned = isDenied(text, i) || (follows(text, i, OTHER_SIDE, 1) && !PAYS.contains(word));
            cues.add((isWin != isTurned ? "+" : "-") + word);
        }
        return cues;
    }

    /** In "Oh no, you lose" and "Not quite, you lose", the denial is of something else. */
    private static boolean isDenied(List<PrintedText> text, int place) {
        if (follows(text, place, List.of("you"), 1)) {
            return false;
        }
        boolean isVerb = List.of("won", "lost", "lose").contains(text.get(place).text());
        return follows(text, place, DENIALS, 2) || (!isVerb && follows(text, place, List.of("no"), 2));
    }

    /** As in "you could have won", "red won", "win it back" and "you ended up". */
    private static boolean isNoNews(List<PrintedText> text, int place) {
        String next =
            place + 1 < text.size() && text.get(place + 1).line() == text.get(place).line()
                ? text.get(place + 1).text()
                : "";
        return (
            follows(text, place, NO_NEWS, 2) ||
            switch (text.get(place).text()) {
                case "won" -> follows(text, place, COLORS, 1);
                case "win" -> LATER.contains(next);
                case "up" -> follows(text, place, List.of("end", "ended", "wound"), 1);
                default -> false;
            }
        );
    }

    private static boolean follows(List<PrintedText> text, int place, List<String> words, int reach) {
        for (int i = Math.max(0, place - reach); i < place; i++) {
            if (text.get(i).line() == text.get(place).line() && words.contains(text.get(i).text())) {
                return true;
            }
        }
        return false;
    }

    private static List<String> wordsOf(List<PrintedText> text) {
        List<String> words = new ArrayList<>();
        for (PrintedText word : text) {
            if (!word.isNumber() && !COLORS.contains(word.text()) && !word.text().startsWith("chip")) {
                words.add(word.text());
            }
        }
        return words;
    }

    static PrintedText find(List<PrintedText> text, long number) {
        for (PrintedText word : text) {
            if (word.isNumber() && word.value() == number) {
                return word;
            }
        }
        return null;
    }

    static PrintedText find(List<PrintedText> text, String... words) {
        for (PrintedText word : text) {
            for (String wanted : words) {
                if (word.text().equals(wanted)) {
                    return word;
                }
            }
        }
        return null;
    }
}
