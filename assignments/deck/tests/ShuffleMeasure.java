import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Something that can be counted in a shuffled deck, and its exact chances after a fair shuffle. An order is given as
 * the place that each card, from the top, came from.
 */
record ShuffleMeasure(String title, List<String> labels, double[] chances, ToIntFunction<int[]> outcome) {
    private static final int FULL = 52;

    static ShuffleMeasure ordersOfThree() {
        return new ShuffleMeasure(
            "The order that three cards are left in",
            List.of("123", "132", "213", "231", "312", "321"),
            even(6),
            from -> 2 * from[0] + (from[1] > from[2] ? 1 : 0)
        );
    }

    /** Each shows a common mistake: too few swaps, a cut, a swap with any place, and an end that is left out. */
    static List<ShuffleMeasure> ofFullDeck() {
        List<String> few = List.of("0", "1", "2", "3 or more");
        List<String> quarters = List.of("1 to 13", "14 to 26", "27 to 39", "40 to 52");
        return List.of(
            new ShuffleMeasure("How many cards stay in their places", few, staying(), ShuffleMeasure::stayed),
            new ShuffleMeasure(
                "How many pairs of neighbours stay together",
                few,
                together(),
                ShuffleMeasure::stayedTogether
            ),
            new ShuffleMeasure(
                "How many cards move up",
                List.of("23 or fewer", "24", "25", "26", "27", "28 or more"),
                movingUp(),
                ShuffleMeasure::movedUp
            ),
            new ShuffleMeasure("The place that the new top card came from", quarters, even(4), from -> from[0] / 13),
            new ShuffleMeasure(
                "The place that the new bottom card came from",
                quarters,
                even(4),
                from -> from[FULL - 1] / 13
            )
        );
    }

    private static int stayed(int[] from) {
        int count = 0;
        for (int place = 0; place < FULL; place++) {
            count += from[place] == place ? 1 : 0;
        }
        return Math.min(count, 3);
    }

    private static int stayedTogether(int[] from) {
        int count = 0;
        for (int place = 1; place < FULL; place++) {
            count += from[place] == from[place - 1] + 1 ? 1 : 0;
        }
        return Math.min(count, 3);
    }

    private static int movedUp(int[] from) {
        int count = 0;
        for (int place = 0; place < FULL; place++) {
            count += from[place] > place ? 1 : 0;
        }
        return Math.max(23, Math.min(count, 28)) - 23;
    }

    private static double[] even(int outcomes) {
        double[] chances = new double[outcomes];
        for (int i = 0; i < outcomes; i++) {
            chances[i] = 1.0 / outcomes;
        }
        return chances;
    }

    /** The chance of k is 1 / (e k!). */
    private static double[] staying() {
        return withRest(1 / Math.E, 1 / Math.E, 0.5 / Math.E);
    }

    /** The chance of k is (53 - k) / (52 e k!). */
    private static double[] together() {
        return withRest(53 / (FULL * Math.E), 52 / (FULL * Math.E), 51 / (2 * FULL * Math.E));
    }

    private static double[] withRest(double none, double one, double two) {
        return new double[] { none, one, two, 1 - none - one - two };
    }

    /** The Eulerian numbers over 52!, built up a card at a time. */
    private static double[] movingUp() {
        double[] exactly = new double[FULL];
        exactly[0] = 1;
        for (int cards = 2; cards <= FULL; cards++) {
            for (int up = cards - 1; up >= 0; up--) {
                exactly[up] = ((up + 1) * exactly[up] + (up == 0 ? 0 : (cards - up) * exactly[up - 1])) / cards;
            }
        }
        double[] chances = new double[6];
        for (int up = 0; up < FULL; up++) {
            chances[Math.max(23, Math.min(up, 28)) - 23] += exactly[up];
        }
        return chances;
    }

    /** How far these counts are from fair, in standard deviations: chi-squared, by Wilson and Hilferty's cube root. */
    double surprise(int[] counts, int trials) {
        double sum = 0;
        for (int i = 0; i < counts.length; i++) {
            sum += Math.pow(counts[i] - trials * chances[i], 2) / (trials * chances[i]);
        }
        double spread = 2.0 / (9 * (counts.length - 1));
        return (Math.cbrt(sum / (counts.length - 1)) - 1 + spread) / Math.sqrt(spread);
    }
}
