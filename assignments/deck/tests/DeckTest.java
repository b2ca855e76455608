import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import loopsandluck.Feedback;
import loopsandluck.StudentClass;
import loopsandluck.StudentMethod;
import loopsandluck.Trial;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.function.Executable;

/** A deck is seen only through its methods. Each is tried on decks that are not new, and more than once. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DeckTest {

    private final StudentClass type = StudentClass.named("Deck");
    private final DeckBench bench = new DeckBench(type);

    @Test
    @Order(1)
    @DisplayName("Deck")
    void constructor() {
        bench.checkConstructor();
    }

    @Test
    @Order(2)
    @DisplayName("cardsLeft")
    void cardsLeft() {
        bench.checkCardsLeft();
    }

    @Test
    @Order(3)
    @DisplayName("takeTopCard")
    void takeTopCard() {
        bench.checkTakeTopCard();
    }

    @Test
    @Order(4)
    @DisplayName("shuffle")
    void shuffle() {
        checkShuffle(true);
    }

    @Test
    @Order(5)
    @DisplayName("deal")
    void deal() {
        StudentMethod deal = type.method("deal", int.class).returning(List.class);
        TrialResult first = Trial.returning("deal(1)", () -> deal.callOn(type.make(), 1)).attempt();
        if (first.isFinished() && first.value() == null) {
            throw first.wrongResult("should return a list of cards, but it returns null.");
        }
        bench.requireReadable();
        for (int size : new int[] { 1, 2, 5, 52 }) {
            deals(deal, bench.deckOf(52), "on a new deck", size);
        }
        deals(deal, bench.deckOf(52), "on a new deck", 2, 3, 13);
        deals(deal, bench.deckOf(7), "on a deck of 7 cards", 4, 3);
        DeckBench.Recipe shuffled = bench.deckOf(52).then(deck -> type.method("shuffle").callOn(deck));
        List<Card> mixed = DeckBench.passes(shuffled::make) ? bench.contents(shuffled.make(), 52) : List.of();
        boolean canShuffle =
            mixed.size() == 52 && !mixed.equals(bench.order()) && mixed.equals(bench.contents(shuffled.make(), 52));
        if (DeckBench.passes(this::checkReturnCards)) {
            deals(
                deal,
                bench.deckHolding(DeckBench.cards("KC 2S 9H AS QD 10S 3H")),
                "on a deck of KC 2S 9H AS QD 10S 3H",
                3,
                4
            );
            deals(deal, bench.deckHolding(DeckBench.cards("5D 2S 5D AS")), "on a deck of 5D 2S 5D AS", 1, 3);
            deals(deal, bench.deckHolding(DeckBench.cards("5D 2S 5D AS")), "on a deck of 5D 2S 5D AS", 4);
            deals(deal, bench.deckHolding(DeckBench.join(bench.order(), bench.order())), "on a double deck", 104);
            dealsHandAgain(deal);
        } else if (!canShuffle) {
            throw Feedback.unsure(
                "It deals the top cards. Whether it sorts them shows once `shuffle` or `returnCards` passes."
            );
        }
        if (canShuffle) {
            deals(deal, shuffled, "on a shuffled deck", 2, 5, 13, 30);
        }
    }

    @Test
    @Order(6)
    @DisplayName("returnCards")
    void returnCards() {
        checkReturnCards();
    }

    @Test
    @Order(7)
    @DisplayName("shuffleIn(List)")
    void shuffleInList() {
        StudentMethod shuffleIn = type.method("shuffleIn", List.class);
        bench.rejectStub("shuffleIn([AH])", shuffleIn, DeckBench.cards("AH"));
        bench.requireReadable();
        unlessShuffleIsToBlame(() -> {
            adds(shuffleIn, "shuffleIn", false);
            mixes("shuffleIn(cards)", (deck, hand) -> () -> shuffleIn.callOn(deck, hand));
        });
    }

    @Test
    @Order(8)
    @DisplayName("shuffleIn(Deck)")
    void shuffleInDeck() {
        StudentMethod shuffleIn = type.method("shuffleIn", type.type());
        bench.rejectStub(
            "shuffleIn(otherDeck)",
            shuffleIn,
            Trial.returning("new Deck()", () -> type.make())
                .attempt()
                .value()
        );
        bench.requireReadable();
        unlessShuffleIsToBlame(() -> {
            try {
                merges(shuffleIn, 3, 2);
                merges(shuffleIn, 0, 5);
                merges(shuffleIn, 5, 0);
                merges(shuffleIn, 52, 52);
                mixesDecks(shuffleIn);
            } catch (TrialFailure failure) {
                throw unlessHelperIsToBlame(failure);
            }
        });
    }

    /** Every hand is looked at again after the last, since a later deal must not change it. */
    private void deals(StudentMethod deal, DeckBench.Recipe recipe, String circumstance, int... sizes) {
        List<Card> left = bench.contents(recipe.make(), 104);
        List<List<Card>> hands = new ArrayList<>();
        List<List<Card>> wanted = new ArrayList<>();
        Object deck = recipe.make();
        TrialResult result = null;
        for (int size : sizes) {
            String when = circumstance + (hands.isEmpty() ? "" : ", after a hand has been dealt");
            result = Trial.returning("deal(" + size + ")", () -> deal.callOn(deck, size))
                .given(when)
                .run();
            hands.add((List<Card>) result.value());
            wanted.add(DeckBench.sorted(left.subList(0, size)));
            left = left.subList(size, left.size());
            List<Card> hand = DeckBench.copyOf(hands.getLast());
            if (!wanted.getLast().equals(hand)) {
                boolean isUnsorted = hand != null && wanted.getLast().equals(DeckBench.sorted(hand));
                throw DeckBench.wrongCards(result, "return", wanted.getLast(), hand).hint(
                    isUnsorted
                        ? "These are the right cards, but they are not sorted."
                        : "Deal just the cards that `takeTopCard` would give."
                );
            }
        }
        for (int i = 0; i < hands.size(); i++) {
            if (!wanted.get(i).equals(DeckBench.copyOf(hands.get(i)))) {
                throw result
                    .wrongResult("spoils the hand that was dealt before it.")
                    .hint("Each hand needs a new list of its own.");
            }
        }
        bench.expectContents(result, deck, left, true);
    }

    /** As Game does. */
    private void dealsHandAgain(StudentMethod deal) {
        StudentMethod returnCards = type.method("returnCards", List.class);
        Object deck = bench.deckOf(6).make();
        TrialResult result = Trial.returning("deal(3)", () -> {
            returnCards.callOn(deck, deal.callOn(deck, 3));
            returnCards.callOn(deck, deal.callOn(deck, 3));
            return deal.callOn(deck, 3);
        })
            .given("on a deck of 6 cards, after two hands of 3 have been dealt and given to `returnCards`")
            .run();
        List<Card> wanted = DeckBench.sorted(bench.last(6).subList(0, 3));
        List<Card> hand = DeckBench.copyOf((List<Card>) result.value());
        if (!wanted.equals(hand)) {
            throw DeckBench.wrongCards(result, "return", wanted, hand);
        }
    }

    private void checkReturnCards() {
        StudentMethod returnCards = type.method("returnCards", List.class);
        bench.rejectStub("returnCards([AH])", returnCards, DeckBench.cards("AH"));
        bench.requireReadable();
        adds(returnCards, "returnCards", true);
    }

    private void adds(StudentMethod method, String name, boolean goesToBottom) {
        adds(method, name, goesToBottom, 3, "AH");
        adds(method, name, goesToBottom, 3, "2H 5H 9H");
        adds(method, name, goesToBottom, 0, "AH 2H");
        adds(method, name, goesToBottom, 3, "");
        adds(method, name, goesToBottom, 3, "AH 2H", "3H 4H");
        adds(method, name, goesToBottom, 52, "AH AH 7D");
        String pack = DeckBench.spaced(bench.order());
        adds(method, name, goesToBottom, 52, pack, "9C", pack, "4D 2S");
    }

    private void adds(StudentMethod method, String name, boolean goesToBottom, int size, String... hands) {
        Object deck = bench.deckOf(size).make();
        List<Card> wanted = bench.last(size);
        TrialResult result = null;
        for (String cards : hands) {
            List<Card> hand = DeckBench.cards(cards);
            wanted.addAll(hand);
            String when =
                "on a deck of " +
                (wanted.size() - hand.size()) +
                " cards" +
                (result == null ? "" : ", and not for the first time");
            result = Trial.of(name + "(" + (hand.size() > 8 ? "cards" : hand) + ")", () -> method.callOn(deck, hand))
                .given(when)
                .run();
            // The list is still the caller's, to do with as it likes.
            hand.clear();
        }
        List<Card> got = bench.expectContents(result, deck, wanted, false);
        if (goesToBottom && !isInBlocks(got, wanted, size, hands)) {
            throw DeckBench.wrongCards(result, "leave", wanted, got).hint(
                "The cards go to the bottom, and nothing else moves."
            );
        }
    }

    /** The order within one hand is left open. */
    private static boolean isInBlocks(List<Card> got, List<Card> wanted, int size, String[] hands) {
        boolean isRight = got.subList(0, size).equals(wanted.subList(0, size));
        int start = size;
        for (String hand : hands) {
            int end = start + DeckBench.cards(hand).size();
            isRight &= DeckBench.sorted(got.subList(start, end)).equals(DeckBench.sorted(wanted.subList(start, end)));
            start = end;
        }
        return isRight;
    }

    private void checkShuffle(boolean offersChart) {
        StudentMethod shuffle = type.method("shuffle");
        bench.rejectStub("shuffle()", shuffle);
        bench.requireReadable();
        for (int size : new int[] { 5, 52, 2, 1 }) {
            Object deck = bench.deckOf(size).make();
            TrialResult result = Trial.of("shuffle()", () -> shuffle.callOn(deck))
                .given("on a deck of " + size + " cards")
                .run();
            bench.expectContents(result, deck, bench.last(size), false);
        }
        if (
            Trial.of("shuffle()", shuffling(shuffle, bench.deckOf(0)).action())
                .attempt()
                .thrown() != null
        ) {
            Feedback.note("It crashes on an empty deck, which the task leaves open.");
        }
        checkShufflesAnew(shuffle);
        FairnessCheck full = new FairnessCheck(bench, "shuffle()", "on a new deck", bench.order(), () ->
            shuffling(shuffle, bench.deckOf(52))
        );
        FairnessCheck three = new FairnessCheck(bench, "shuffle()", "on a deck of 3 cards", bench.last(3), () ->
            shuffling(shuffle, bench.deckOf(3))
        );
        full.check(ShuffleMeasure.ofFullDeck(), 400, offersChart);
        // Leaving out one swap hardly shows among 52 cards.
        three.check(List.of(ShuffleMeasure.ordersOfThree()), 200, offersChart);
        new FairnessCheck(bench, "shuffle()", "on a deck of 2 cards", bench.last(2), () ->
            shuffling(shuffle, bench.deckOf(2))
        ).checkOrderChanges();
        if (DeckBench.passes(this::checkReturnCards)) {
            List<Card> doubled = DeckBench.join(bench.order(), bench.order());
            FairnessCheck.Shuffling twoPacks = shuffling(shuffle, bench.deckHolding(doubled));
            TrialResult result = Trial.of("shuffle()", twoPacks.action()).given("on a double deck").run();
            FairnessCheck.checkDoubleDeck(
                result,
                bench.order(),
                bench.expectContents(result, twoPacks.deck(), doubled, false)
            );
        }
        if (offersChart) {
            full.offerChart(ShuffleMeasure.ofFullDeck().getFirst());
        }
    }

    /** Each run of the program, and each call on one deck, needs an order of its own. */
    private void checkShufflesAnew(StudentMethod shuffle) {
        TrialResult first = Trial.of("shuffle()", () -> shuffle.callOn(type.make()))
            .given("on a new deck")
            .fresh()
            .run();
        if (first.usedFixedSeed()) {
            throw first.wrongResult(
                "gives the same order each time that the program runs, because its `Random` has a fixed seed."
            );
        }
        DeckBench.Recipe once = bench.deckOf(52).then(deck -> shuffle.callOn(deck));
        List<Card> before = bench.contents(once.make(), 52);
        FairnessCheck.Shuffling again = shuffling(shuffle, once);
        TrialResult second = Trial.of("shuffle()", again.action()).given("on a deck that has been shuffled once").run();
        if (!before.equals(bench.order()) && bench.expectContents(second, again.deck(), before, false).equals(before)) {
            throw second.wrongResult("leaves the cards as they were.");
        }
    }

    private static FairnessCheck.Shuffling shuffling(StudentMethod shuffle, DeckBench.Recipe recipe) {
        Object deck = recipe.make();
        return new FairnessCheck.Shuffling(deck, () -> shuffle.callOn(deck));
    }

    private void merges(StudentMethod shuffleIn, int size, int otherSize) {
        Object deck = bench.deckOf(size).make();
        Object other = bench.deckOf(otherSize).make();
        TrialResult result = Trial.of("shuffleIn(otherDeck)", () -> shuffleIn.callOn(deck, other))
            .given("when this deck has " + size + " cards and the other " + otherSize)
            .run();
        // Emptying the other deck first shows whether the two now share a list.
        List<Card> kept = bench.contents(other, otherSize);
        List<Card> got = bench.expectContents(
            result,
            deck,
            DeckBench.join(bench.last(size), bench.last(otherSize)),
            false
        );
        if (size == 52) {
            FairnessCheck.checkDoubleDeck(result, bench.order(), got);
            Feedback.note(kept.isEmpty() ? "It empties the other deck." : "It leaves the other deck with its cards.");
        }
    }

    private void mixesDecks(StudentMethod shuffleIn) {
        if (!DeckBench.passes(this::checkReturnCards)) {
            throw Feedback.unsure("It joins the decks. Whether it mixes them fairly shows once `returnCards` passes.");
        }
        mixes("shuffleIn(otherDeck)", (deck, hand) -> {
            Object other = bench.deckHolding(hand).make();
            return () -> shuffleIn.callOn(deck, other);
        });
    }

    /** Given a deck and some cards that it lacks, `adding` gets ready the call that shuffles them in. */
    private void mixes(String call, BiFunction<Object, List<Card>, Executable> adding) {
        for (int[] sizes : new int[][] { { 32, 20 }, { 2, 1 }, { 0, 3 }, { 1, 1 } }) {
            List<Card> all = bench.last(sizes[0] + sizes[1]);
            String when = "when it adds " + sizes[1] + " to a deck of " + sizes[0];
            FairnessCheck fairness = new FairnessCheck(bench, call, when, all, () -> {
                Object deck = bench.deckOf(sizes[0]).make();
                return new FairnessCheck.Shuffling(deck, adding.apply(deck, new ArrayList<>(all.subList(0, sizes[1]))));
            });
            if (all.size() == 2) {
                fairness.checkOrderChanges();
            } else if (all.size() == 3) {
                fairness.check(List.of(ShuffleMeasure.ordersOfThree()), 40, false);
            } else {
                fairness.check(ShuffleMeasure.ofFullDeck(), 200, false);
            }
        }
    }

    /** Both shuffleIn methods are meant to call these two. */
    private void unlessShuffleIsToBlame(Runnable check) {
        try {
            check.run();
        } catch (TrialFailure failure) {
            if (!DeckBench.passes(() -> checkShuffle(false))) {
                throw DeckBench.blockedBy("shuffle");
            }
            throw DeckBench.passes(this::checkReturnCards) ? failure : DeckBench.blockedBy("returnCards");
        }
    }

    private TrialFailure unlessHelperIsToBlame(TrialFailure failure) {
        if (!DeckBench.passes(this::shuffleInList)) {
            throw DeckBench.blockedBy("shuffleIn(List)");
        }
        if (!DeckBench.passes(this::deal)) {
            throw DeckBench.blockedBy("deal");
        }
        return failure;
    }
}
