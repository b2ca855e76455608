import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import loopsandluck.ChanceChart;
import loopsandluck.Feedback;
import loopsandluck.Trial;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.function.Executable;

/** Shuffles the same cards many times, on seeded draws, and compares what happens with a fair shuffle. */
class FairnessCheck {

    /** A deck that is ready, and the call that shuffles it. */
    record Shuffling(Object deck, Executable action) {}

    /** A fair shuffle strays this many standard deviations on one measure about once in three million. */
    private static final double FURTHEST = 5;

    /** A slow shuffle is judged on as many as fit in the work, if there are this many. */
    private static final int FEWEST = 40;
    private static final long WORK = 13_000_000;

    /** What is spent, at the most, on reaching the fewest. */
    private static final long UTMOST_WORK = 4 * WORK;

    private final DeckBench bench;
    private final String call;
    private final String circumstance;
    private final List<Card> cards;
    private final Supplier<Shuffling> setup;

    /** Where each card lay at first, by its hash code. */
    private final int[] places = new int[53];

    private final List<int[]> orders = new ArrayList<>();
    private TrialResult first;

    FairnessCheck(DeckBench bench, String call, String circumstance, List<Card> cards, Supplier<Shuffling> setup) {
        this.bench = bench;
        this.call = call;
        this.circumstance = circumstance;
        this.cards = cards;
        this.setup = setup;
        for (int place = 0; place < cards.size(); place++) {
            places[cards.get(place).hashCode()] = place;
        }
    }

    /** Fails on the measure that strays furthest. The chart is of that same measure, so the two cannot disagree. */
    void check(List<ShuffleMeasure> measures, int shuffles, boolean offersChart) {
        sample(shuffles);
        ShuffleMeasure worst = measures.getFirst();
        for (ShuffleMeasure measure : measures) {
            worst = surprise(measure) > Math.max(FURTHEST, surprise(worst)) ? measure : worst;
        }
        boolean isUnfair = surprise(worst) > FURTHEST;
        if (offersChart && isUnfair) {
            offerChart(worst);
        }
        if (isUnfair) {
            throw unfair(worst);
        }
        if (orders.size() < FEWEST) {
            throw Feedback.unsure("It keeps the cards, but is too slow to be run often enough to judge its fairness.");
        }
    }

    /** For two cards, which a fair shuffle leaves in one order 30 times running about once in 500 million. */
    void checkOrderChanges() {
        while (orders.size() < 30 && isAlwaysSame()) {
            shuffleOnce();
        }
        if (isAlwaysSame()) {
            throw sameEveryTime();
        }
    }

    private void sample(int shuffles) {
        long start = bench.work;
        while (orders.size() < shuffles && bench.work - start < (orders.size() < FEWEST ? UTMOST_WORK : WORK)) {
            shuffleOnce();
        }
    }

    private void shuffleOnce() {
        Shuffling shuffling = setup.get();
        TrialResult result = Trial.of(call, shuffling.action)
            .given(circumstance)
            .seed(orders.size() + 2)
            .run();
        first = first == null ? result : first;
        orders.add(orderLeft(result, shuffling));
        bench.work += result.work();
    }

    private int[] orderLeft(TrialResult result, Shuffling shuffling) {
        List<Card> left = bench.contents(shuffling.deck, cards.size());
        int[] from = new int[cards.size()];
        long seen = 0;
        for (int place = 0; place < from.length && left.size() == from.length; place++) {
            int code = left.get(place).hashCode();
            from[place] = places[code];
            seen |= cards.get(from[place]).hashCode() == code ? 1L << from[place] : 0;
        }
        if (seen != (1L << from.length) - 1) {
            throw DeckBench.wrongCards(
                result,
                "leave, once they are sorted,",
                DeckBench.sorted(cards),
                DeckBench.sorted(left)
            );
        }
        return from;
    }

    private int[] counts(ShuffleMeasure measure) {
        int[] counts = new int[measure.chances().length];
        for (int[] order : orders) {
            counts[measure.outcome().applyAsInt(order)]++;
        }
        return counts;
    }

    private double surprise(ShuffleMeasure measure) {
        return measure.surprise(counts(measure), orders.size());
    }

    void offerChart(ShuffleMeasure measure) {
        ChanceChart chart = ChanceChart.titled(measure.title());
        for (int i = 0; i < measure.chances().length; i++) {
            chart.bar(measure.labels().get(i), measure.chances()[i]);
        }
        chart.offer(() -> {
            Shuffling shuffling = setup.get();
            TrialResult result = Trial.of(call, shuffling.action).given(circumstance).run();
            return measure.labels().get(measure.outcome().applyAsInt(orderLeft(result, shuffling)));
        });
    }

    private boolean isAlwaysSame() {
        for (int[] order : orders) {
            if (!Arrays.equals(order, orders.getFirst())) {
                return false;
            }
        }
        return true;
    }

    private TrialFailure sameEveryTime() {
        return first.wrongResult("leaves the cards in the same order every time.");
    }

    private TrialFailure unfair(ShuffleMeasure measure) {
        if (isAlwaysSame()) {
            return sameEveryTime();
        }
        int[] counts = counts(measure);
        int oddest = 0;
        double[] fair = new double[counts.length];
        for (int i = 0; i < counts.length; i++) {
            fair[i] = orders.size() * measure.chances()[i];
            oddest = Math.abs(counts[i] - fair[i]) > Math.abs(counts[oddest] - fair[oddest]) ? i : oddest;
        }
        return first
            .wrongDraw(
                "should make every order as likely, but does not. " +
                    measure.title() +
                    " was “" +
                    measure.labels().get(oddest) +
                    "” in " +
                    counts[oddest] +
                    " of " +
                    orders.size() +
                    " shuffles, where about " +
                    Math.round(fair[oddest]) +
                    " is fair."
            )
            .hint(
                "`Collections.shuffle` is fair. So is swapping each card in turn with itself or any card that has not had its turn."
            );
    }

    /** A shuffle that stops at 52 cards leaves a run of them as they were, or leaves the two packs apart. */
    static void checkDoubleDeck(TrialResult result, List<Card> packOrder, List<Card> shuffled) {
        int together = 0;
        for (int place = 1; place < shuffled.size(); place++) {
            together +=
                Math.abs(packOrder.indexOf(shuffled.get(place)) - packOrder.indexOf(shuffled.get(place - 1))) == 1
                    ? 1
                    : 0;
        }
        // About 4 is fair, and more than 20 comes once in a billion.
        if (together > 20) {
            throw result.wrongResult(
                "should shuffle all 104 cards, but " + together + " pairs of neighbours are still together."
            );
        }
        if (DeckBench.sorted(shuffled.subList(0, 52)).equals(DeckBench.sorted(packOrder))) {
            throw result.wrongResult(
                "should shuffle all 104 cards together, but one whole pack still lies on the other."
            );
        }
    }
}
