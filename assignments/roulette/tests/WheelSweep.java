import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentClass;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;

/** Finds where the ball lands for each draw, whatever the formula: in the pocket on which a bet does not lose. */
class WheelSweep {

    static final int POCKETS = 37;
    static final int NONE = -1;

    /** A stake and totals that are like no pocket. */
    static final int STAKE = 41;

    private static final int SWEEP = 191;
    private static final int FINE_SWEEP = 757;

    /** A game that uses so many of one draw is throwing it away and drawing again. */
    static final int REPEATS = 200;

    private final StudentClass roulette;
    private final ReportCheck report;
    private final double[] drawOf = new double[POCKETS];

    /** Rounds that print the same, with their pocket, have landed in the same pocket. */
    private final Map<String, Integer> pockets = new HashMap<>();

    WheelSweep(StudentClass roulette, ReportCheck report) {
        this.roulette = roulette;
        this.report = report;
    }

    double drawFor(int pocket) {
        return drawOf[pocket];
    }

    /** However many draws a spin makes, as when it shows the ball rolling, they are all this one. */
    static double[] always(double draw) {
        double[] draws = new double[REPEATS];
        Arrays.fill(draws, draw);
        return draws;
    }

    PlayedGame betOn(int pocket, double[] draws) {
        PlayedGame.Bet bet = new PlayedGame.Bet("" + pocket, STAKE);
        return PlayedGame.of(
            roulette
                .main()
                .given("with a bet of " + bet)
                .draws(draws),
            PlayedGame.inputFor(List.of(bet))
        ).finished();
    }

    boolean loses(PlayedGame game) {
        return report.tellsOf(game.ending(true), 100 - STAKE);
    }

    /** The numbers that the round prints are tried first. */
    int pocketOf(PlayedGame game) {
        String text = game.roundText(1);
        if (!pockets.containsKey(text)) {
            List<Integer> suspects = new ArrayList<>();
            for (PrintedText word : game.round(1).reversed()) {
                if (
                    word.isNumber() &&
                    word.value() >= 0 &&
                    word.value() < POCKETS &&
                    !suspects.contains((int) word.value())
                ) {
                    suspects.add((int) word.value());
                }
            }
            for (int pocket = 0; pocket < POCKETS; pocket++) {
                if (!suspects.contains(pocket)) {
                    suspects.add(pocket);
                }
            }
            int pocket = firstToWin(suspects, game.result().draws());
            if (WinOrLoss.find(game.round(1), pocket) == null) {
                return pocket;
            }
            pockets.put(text, pocket);
        }
        return pockets.get(text);
    }

    private int firstToWin(List<Integer> suspects, double[] draws) {
        for (int pocket : suspects) {
            if (!loses(betOn(pocket, draws))) {
                return pocket;
            }
        }
        return NONE;
    }

    /** Fails unless every pocket comes up, and nothing else, and all are equally likely. */
    void check(TrialResult sample, SpinCheck spins) {
        int[] shares = shares(sample.sweep(SWEEP), spins);
        if (!isEven(shares) && shares[extreme(shares, -1)] > 0) {
            shares = shares(sample.sweep(FINE_SWEEP), spins);
        }
        if (isEven(shares)) {
            return;
        }
        if (sample.draws().length > 1 && !isDecidedByOneDraw(sample)) {
            throw Feedback.unsure(
                "It makes several draws for each spin, so the checker cannot choose where the ball lands."
            );
        }
        int rarest = extreme(shares, -1);
        int commonest = extreme(shares, 1);
        if (shares[rarest] == 0) {
            throw betOn(rarest, always((rarest + 0.5) / POCKETS))
                .result()
                .wrongDraw("never wins, whatever is drawn.")
                .hint("A spin should be able to be any of the 37 numbers from 0 to 36.");
        }
        long percent = Math.round((100.0 * shares[rarest]) / shares[commonest]);
        throw betOn(rarest, always(drawOf[rarest]))
            .result()
            .wrongDraw(
                "has an unfair wheel: " + rarest + " comes up only " + percent + "% as often as " + commonest + "."
            );
    }

    private boolean isDecidedByOneDraw(TrialResult sample) {
        double[] draws = always(0.3);
        int usual = pocketOf(betOn(17, draws));
        int deciding = 0;
        for (int i = 0; i < sample.draws().length && deciding < 2; i++) {
            draws[i] = 0.8;
            deciding += pocketOf(betOn(17, draws)) == usual ? 0 : 1;
            draws[i] = 0.3;
        }
        return deciding == 1 && sample.draws().length < POCKETS - 1;
    }

    private int[] shares(double[] sweep, SpinCheck spins) {
        int[] shares = new int[POCKETS];
        for (double draw : sweep) {
            PlayedGame game = betOn(17, always(draw));
            if (game.result().draws().length > REPEATS) {
                continue;
            }
            int pocket = pocketOf(game);
            if (pocket == NONE) {
                throw stray(game);
            }
            if (shares[pocket]++ == 0) {
                spins.checkTellsSpin(game, 1, pocket);
            }
            drawOf[pocket] = draw;
        }
        return shares;
    }

    private TrialFailure stray(PlayedGame game) {
        return game
            .result()
            .wrongDraw("can spin so that no bet on a number wins. It then prints " + game.quote(1) + ".")
            .hint("A spin should be from 0 to 36, and a bet on that number should win.");
    }

    private static int extreme(int[] shares, int direction) {
        int found = 0;
        for (int pocket = 1; pocket < POCKETS; pocket++) {
            found = direction * shares[pocket] > direction * shares[found] ? pocket : found;
        }
        return found;
    }

    /** A sweep cannot always divide by 37. */
    private static boolean isEven(int[] shares) {
        int least = shares[extreme(shares, -1)];
        return least > 0 && 4 * shares[extreme(shares, 1)] <= 5 * least;
    }
}
