import loopsandluck.ChanceChart;
import loopsandluck.Trial;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private static final int LOWEST = 1;
    private static final int HIGHEST = 13;

    @Test
    @DisplayName("drawRank")
    void givesEachEquallyOften() {
        ChanceChart chart = ChanceChart.titled("The rank that comes up");
        for (int rank = LOWEST; rank <= HIGHEST; rank++) {
            chart.bar("" + rank, 1.0 / (HIGHEST - LOWEST + 1));
        }
        chart.offer(() -> "" + trial().run().value());

        TrialResult first = trial().fresh().run();
        if (first.usedFixedSeed()) {
            throw first.wrongDraw("gives the same ranks in every run, because its `Random` has a fixed seed.");
        }
        int[] counts = new int[HIGHEST + 1];
        for (double draw : first.sweep(211)) {
            TrialResult result = trial().draws(draw).run();
            if (result.draws().length != 1) {
                throw result.wrongDraw("should make one random draw. It made " + result.draws().length + ".");
            }
            int rank = (int) result.value();
            if (rank < LOWEST || rank > HIGHEST) {
                throw result.wrongDraw("can give " + rank + ", but the ranks go from " + LOWEST + " to " + HIGHEST + ".");
            }
            counts[rank]++;
        }
        int rarest = LOWEST;
        int most = 0;
        for (int rank = LOWEST; rank <= HIGHEST; rank++) {
            rarest = counts[rank] <= counts[rarest] ? rank : rarest;
            most = Math.max(most, counts[rank]);
        }
        if (counts[rarest] == 0) {
            TrialResult top = trial().draws(0.9999).run();
            throw top.wrongDraw("never gives " + rarest + ". On the highest draw, it gives " + top.value() + ".");
        }
        // The draws need not divide evenly among the ranks.
        if (most - counts[rarest] > 2) {
            throw first.wrongDraw("gives " + rarest + " less often than other ranks.")
                .hint("If you round, each end gets only half a share. Cut off the fraction instead.");
        }
    }

    private static Trial trial() {
        return Trial.returning("drawRank()", () -> Drawing.drawRank());
    }
}
