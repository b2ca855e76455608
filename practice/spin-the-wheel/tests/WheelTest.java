import loopsandluck.ChanceChart;
import loopsandluck.Trial;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class WheelTest {
    private static final int LOWEST = 0;
    private static final int HIGHEST = 36;
    private static final int MOST_DRAWS = 211;

    @Test
    @DisplayName("spin")
    void givesEachEquallyOften() {
        ChanceChart chart = ChanceChart.titled("The pocket that comes up");
        for (int pocket = LOWEST; pocket <= HIGHEST; pocket++) {
            chart.bar("" + pocket, 1.0 / (HIGHEST - LOWEST + 1));
        }
        chart.offer(() -> "" + trial().run().value());

        TrialResult first = trial().fresh().run();
        if (first.usedFixedSeed()) {
            throw first.wrongDraw("gives the same pockets in every run, because its `Random` has a fixed seed.");
        }
        int[] counts = new int[HIGHEST + 1];
        double[] draws = first.sweep(MOST_DRAWS);
        for (double draw : draws) {
            TrialResult result = trial().draws(draw).run();
            if (result.draws().length != 1) {
                throw result.wrongDraw("should make one random draw. It made " + result.draws().length + ".");
            }
            int pocket = (int) result.value();
            if (pocket < LOWEST || pocket > HIGHEST) {
                throw result.wrongDraw("can give " + pocket + ", but the pockets go from " + LOWEST + " to " + HIGHEST + ".");
            }
            counts[pocket]++;
        }
        int rarest = LOWEST;
        int most = 0;
        for (int pocket = LOWEST; pocket <= HIGHEST; pocket++) {
            rarest = counts[pocket] <= counts[rarest] ? pocket : rarest;
            most = Math.max(most, counts[pocket]);
        }
        if (counts[rarest] == 0) {
            boolean isLow = rarest == LOWEST;
            TrialResult end = trial().draws(isLow ? 0.000001 : 0.999999).run();
            String which = isLow ? "lowest" : "highest";
            throw end.wrongDraw("never gives " + rarest + ". On the " + which + " draw, it gives " + end.value() + ".");
        }
        // Fewer draws are all that there are. Otherwise they are a sample, which need not divide evenly.
        int slack = draws.length < MOST_DRAWS ? 0 : 2;
        if (most - counts[rarest] > slack) {
            throw first.wrongDraw("gives " + rarest + " less often than other pockets.")
                .hint("Rounding gives each end only half a share, and `%` can favour the low numbers.");
        }
    }

    private static Trial trial() {
        return Trial.returning("spin()", () -> Wheel.spin());
    }
}
