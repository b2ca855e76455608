import loopsandluck.ChanceChart;
import loopsandluck.Trial;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private static final int LOWEST = 1;
    private static final int HIGHEST = 13;
    private static final int MOST_DRAWS = 211;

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
        double[] draws = first.sweep(MOST_DRAWS);
        for (double draw : draws) {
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
            boolean isLow = rarest == LOWEST;
            TrialResult end = trial().draws(isLow ? 0.000001 : 0.999999).run();
            String which = isLow ? "lowest" : "highest";
            throw end.wrongDraw("never gives " + rarest + ". On the " + which + " draw, it gives " + end.value() + ".");
        }
        // Fewer draws are all that there are. Otherwise they are a sample, which need not divide evenly.
        int slack = draws.length < MOST_DRAWS ? 0 : 2;
        if (most - counts[rarest] > slack) {
            throw first.wrongDraw("gives " + rarest + " less often than other ranks.")
                .hint("Rounding gives each end only half a share, and `%` can favour the low numbers.");
        }
    }

    private static Trial trial() {
        return Trial.returning("drawRank()", () -> Drawing.drawRank());
    }
}
