import loopsandluck.ChanceChart;

/** The exact chances of what blue and orange count. */
class DrawingCharts {

    private static final int LONGEST_WAIT = 120;

    /** Binomial: ten draws, each a hit one time in ten. */
    static ChanceChart ofHits(int value) {
        ChanceChart chart = ChanceChart.titled("How many of ten draws are " + value);
        double chance = Math.pow(0.9, 10);
        for (int hits = 0; hits <= 10; hits++) {
            chart.bar("" + hits, chance);
            chance *= (10.0 - hits) / (hits + 1) / 9;
        }
        return chart;
    }

    /** Negative binomial, in bands of ten. */
    static ChanceChart ofWaits(int value) {
        ChanceChart chart = ChanceChart.titled("How many draws until the fifth " + value);
        double chance = Math.pow(0.1, 5);
        double band = 0;
        double rest = 1;
        for (int draws = 5; draws < LONGEST_WAIT; draws++) {
            band += chance;
            chance *= (0.9 * draws) / (draws - 4);
            if (draws % 10 == 9) {
                chart.bar(bandOf(draws), band);
                rest -= band;
                band = 0;
            }
        }
        return chart.bar(bandOf(LONGEST_WAIT), rest);
    }

    static String bandOf(long draws) {
        long first = (draws / 10) * 10;
        return draws < 5
            ? "under 5"
            : draws >= LONGEST_WAIT
              ? LONGEST_WAIT + " or more"
              : Math.max(first, 5) + " to " + (first + 9);
    }
}
