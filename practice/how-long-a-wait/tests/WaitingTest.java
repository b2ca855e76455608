import java.util.Arrays;
import loopsandluck.ChanceChart;
import loopsandluck.Trial;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class WaitingTest {
    private static final int BAR_WIDTH = 20;
    private static final int LAST_BAR = 7;

    @Test
    @DisplayName("spinsUntil")
    void countsTheSpins() {
        ChanceChart chart = ChanceChart.titled("Spins until the ball lands in 7");
        for (int bar = 0; bar <= LAST_BAR; bar++) {
            double beyond = bar == LAST_BAR ? 0 : chanceOfMoreThan((bar + 1) * BAR_WIDTH);
            chart.bar(label(bar * BAR_WIDTH + 1), chanceOfMoreThan(bar * BAR_WIDTH) - beyond);
        }
        chart.offer(() -> label((int) waitFor(7).run().value()));

        check(30, 4, 7);
        check(0);
        check(12, 36);
        check(5, 5, 20, 0, 36, 18, 19);
    }

    /** The last of the pockets is the one that is wanted. */
    private static void check(int... pockets) {
        double[] draws = new double[pockets.length];
        for (int i = 0; i < pockets.length; i++) {
            draws[i] = (pockets[i] + 0.5) / 37;
        }
        TrialResult result = waitFor(pockets[pockets.length - 1])
            .given("when the spins are " + Arrays.toString(pockets))
            .draws(draws)
            .run();
        if (!result.value().equals(pockets.length)) {
            throw result.wrongResult("should give " + pockets.length + ". It gave " + result.value() + ".");
        }
    }

    private static Trial waitFor(int pocket) {
        return Trial.returning("spinsUntil(" + pocket + ")", () -> Waiting.spinsUntil(pocket));
    }

    private static double chanceOfMoreThan(int spins) {
        return Math.pow(36.0 / 37, spins);
    }

    private static String label(int spins) {
        if (spins < 1) {
            return "under 1";
        }
        int bar = Math.min((spins - 1) / BAR_WIDTH, LAST_BAR);
        int first = bar * BAR_WIDTH + 1;
        return bar == LAST_BAR ? first + "+" : first + "–" + (first + BAR_WIDTH - 1);
    }
}
