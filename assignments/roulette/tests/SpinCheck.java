import java.util.List;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;

/** Checks what a round tells the player. What cannot be read is kept as a doubt, so that it hides no fault. */
class SpinCheck {

    private String doubt;

    /** The first fault in a colour, which is the game's only if determineColor is right. */
    TrialFailure colorFault;

    void doubt(String sentence) {
        doubt = doubt == null ? sentence : doubt;
    }

    void raiseDoubt() {
        if (doubt != null) {
            throw Feedback.unsure(doubt);
        }
    }

    void checkTellsSpin(PlayedGame game, int round, int pocket) {
        List<PrintedText> words = game.round(round);
        if (number(words, pocket) == null) {
            throw wrong(game, round, "should say that the ball landed on " + pocket);
        }
        String color = PocketColors.of(pocket).toLowerCase();
        if (WinOrLoss.find(words, color) != null) {
            return;
        }
        if (WinOrLoss.find(words, color.substring(0, 1), color.equals("black") ? "blk" : "grn") != null) {
            doubt("It seems to shorten the colour of a spin, in " + game.quote(round) + ".");
        } else if (colorFault == null) {
            String should = "should say that " + pocket + " is " + color;
            PrintedText other = WinOrLoss.find(words, "red", "black", "green");
            colorFault =
                other != null
                    ? wrongLine(game, other, should)
                    : game.result().wrongAt(number(words, pocket), should + ", but it prints " + game.quote(round) + ".");
        }
    }

    private static PrintedText number(List<PrintedText> words, int pocket) {
        PrintedText digits = WinOrLoss.find(words, pocket);
        return digits == null && pocket == 0 ? WinOrLoss.find(words, "zero") : digits;
    }

    /** The other game made the same kind of bet, with the opposite result. */
    void checkTellsResult(PlayedGame game, PlayedGame other, int gain) {
        WinOrLoss meant = gain > 0 ? WinOrLoss.WIN : WinOrLoss.LOSS;
        WinOrLoss said = WinOrLoss.of(game.round(1), other.round(1), meant);
        String should = "should say that the player " + (gain > 0 ? "won" : "lost");
        if (said == meant.opposite()) {
            PrintedText word = WinOrLoss.find(
                game.round(1),
                gain > 0 ? new String[] { "lost", "lose" } : new String[] { "won", "win" }
            );
            throw word == null ? wrong(game, 1, should) : wrongLine(game, word, should);
        }
        boolean isSigned = hasNegative(gain > 0 ? other : game) && !hasNegative(gain > 0 ? game : other);
        if (said == meant || isSigned) {
            return;
        }
        if (WinOrLoss.isSilent(game.round(1), other.round(1)) && WinOrLoss.find(game.round(1), gain) == null) {
            throw game.result().missingOutput(should + ", but it prints only " + game.quote(1) + ".");
        }
        // One number that differs is the spin. Any more may be a total or a tally.
        if (
            said == WinOrLoss.SAME &&
            numbersOfItsOwn(game, other) <= 1 &&
            WinOrLoss.find(game.round(1), 100 + gain) == null
        ) {
            throw wrong(game, 1, should).hint("It prints the same after a win as after a loss.");
        }
        doubt(
            game.result() +
                " printed " +
                game.quote(1) +
                ", which does not plainly say that the player " +
                (gain > 0 ? "won." : "lost.")
        );
    }

    private static int numbersOfItsOwn(PlayedGame game, PlayedGame other) {
        List<PrintedText> words = game.round(1);
        List<PrintedText> others = other.round(1);
        int count = 0;
        for (int i = 0; i < words.size() && i < others.size(); i++) {
            count += words.get(i).value() == others.get(i).value() ? 0 : 1;
        }
        return count;
    }

    private static boolean hasNegative(PlayedGame game) {
        for (PrintedText word : game.round(1)) {
            if (word.value() < 0) {
                return true;
            }
        }
        return false;
    }

    /** The total need not be shown, but one that is shown must be the new one. */
    void checkTellsTotal(PlayedGame game, int round, int before, int after) {
        PrintedText stale = WinOrLoss.find(game.round(round), before);
        if (stale != null && WinOrLoss.find(game.round(round), after) == null) {
            throw wrongLine(game, stale, "should show the new total of " + after + " chips");
        }
    }

    private static TrialFailure wrongLine(PlayedGame game, PrintedText word, String should) {
        String line = game.result().lines().get(word.line()).text();
        return game.result().wrongLine(word, should + ", but it prints " + TrialResult.quote(line) + ".");
    }

    private static TrialFailure wrong(PlayedGame game, int round, String should) {
        List<PrintedText> words = game.round(round);
        String rest = should + ", but it prints " + game.quote(round) + ".";
        for (PrintedText word : words) {
            if (word.isNumber()) {
                return game.result().wrongLine(word, rest);
            }
        }
        return words.isEmpty() ? game.result().missingOutput(rest) : game.result().wrongLine(words.getFirst(), rest);
    }
}
