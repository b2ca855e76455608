import loopsandluck.ChanceChart;
import loopsandluck.Trial;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class WheelTest {
    private static final int LOWEST = 0;
    private static final int HIGHEST = 36;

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
        for (double draw : first.sweep(211)) {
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
            TrialResult top = trial().draws(0.9999).run();
            throw top.wrongDraw("never gives " + rarest + ". On the highest draw, it gives " + top.value() + ".");
        }
        // The draws need not divide evenly among the pockets.
        if (most - counts[rarest] > 2) {
            throw first.wrongDraw("gives " + rarest + " less often than other pockets.")
                .hint("If you round, each end gets only half a share. Cut off the fraction instead.");
        }
    }

    private static Trial trial() {
        return Trial.returning("spin()", () -> Wheel.spin());
    }
}
