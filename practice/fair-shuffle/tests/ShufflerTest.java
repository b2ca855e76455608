import java.util.Arrays;
import java.util.List;
import loopsandluck.ChanceChart;
import loopsandluck.Trial;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class ShufflerTest {
    private static final List<String> ORDERS = List.of("123", "132", "213", "231", "312", "321");
    /** Six even steps are shared fairly among one, two or three choices. */
    private static final int STEPS = 6;
    private static final int WAYS = STEPS * STEPS * STEPS;

    @Test
    @DisplayName("keeps every card")
    void keepsEveryCard() {
        for (int seed = 0; seed < 5; seed++) {
            int[] cards = {1, 2, 3, 4, 5, 6};
            TrialResult result = shuffle(cards).seed(seed).run();
            Arrays.sort(cards);
            if (!digits(cards).equals("123456")) {
                throw result.wrongResult("loses a card. It leaves them as " + result.value() + ".");
            }
        }
    }

    @Test
    @DisplayName("is fair")
    void givesEachOrderEquallyOften() {
        ChanceChart chart = ChanceChart.titled("The order of three cards");
        for (String order : ORDERS) {
            chart.bar(order, 1.0 / ORDERS.size());
        }
        chart.offer(() -> "" + shuffle(1, 2, 3).run().value());

        TrialResult first = shuffle(1, 2, 3).fresh().run();
        if (first.usedFixedSeed()) {
            throw first.wrongDraw("shuffles in the same way in every run, because its `Random` has a fixed seed.");
        }
        int[] counts = new int[ORDERS.size()];
        for (int way = 0; way < WAYS; way++) {
            TrialResult result = shuffle(1, 2, 3).draws(draw(way), draw(way / STEPS), draw(way / STEPS / STEPS)).run();
            if (result.draws().length > 3) {
                throw result.wrongDraw("should draw at most once for each place.");
            }
            int order = ORDERS.indexOf(result.value());
            if (order < 0) {
                throw result.wrongResult("loses a card. It leaves them as " + result.value() + ".");
            }
            counts[order]++;
        }
        int rarest = 0;
        for (int order = 0; order < counts.length; order++) {
            rarest = counts[order] < counts[rarest] ? order : rarest;
        }
        if (counts[rarest] == 0) {
            throw first.wrongDraw("never gives the order " + ORDERS.get(rarest) + ".");
        }
        if (counts[rarest] < WAYS / ORDERS.size()) {
            throw first.wrongDraw("gives the order " + ORDERS.get(rarest) + " less often than some others.")
                .hint("Draw only among the cards that are not yet settled.");
        }
    }

    @Test
    @DisplayName("reaches every place")
    void movesEveryCardSometimes() {
        for (int place = 0; place < 6; place++) {
            TrialResult result = null;
            boolean hasMoved = false;
            for (int seed = 0; seed < 20 && !hasMoved; seed++) {
                int[] cards = {1, 2, 3, 4, 5, 6};
                result = shuffle(cards).seed(seed).run();
                hasMoved = cards[place] != place + 1;
            }
            if (!hasMoved) {
                throw result.wrongResult("left the card at index " + place + " where it was, in each of 20 shuffles.");
            }
        }
    }

    private static Trial shuffle(int... cards) {
        return Trial.returning("shuffle(cards)", () -> {
            Shuffler.shuffle(cards);
            return digits(cards);
        }).given("on the cards " + digits(cards));
    }

    private static double draw(int step) {
        return (step % STEPS + 0.5) / STEPS;
    }

    private static String digits(int[] cards) {
        String digits = "";
        for (int card : cards) {
            digits += card;
        }
        return digits;
    }
}
