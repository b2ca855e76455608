import java.util.ArrayList;
import java.util.List;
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
        for (int size : new int[] {1, 2, 5, 52}) {
            deals(deal, bench.deckOf(52), "on a new deck", size);
        }
        deals(deal, bench.deckOf(52), "on a new deck", 2, 3, 13);
        deals(deal, bench.deckOf(7), "on a deck of 7 cards", 4, 3);
        if (DeckBench.passes(this::checkReturnCards)) {
            deals(deal, bench.deckHolding(DeckBench.cards("KC 2S 9H AS QD 10S 3H")), "on a deck of KC 2S 9H AS QD 10S 3H", 3, 4);
            deals(deal, bench.deckHolding(DeckBench.cards("5D 2S 5D AS")), "on a deck of 5D 2S 5D AS", 4);
            deals(deal, bench.deckHolding(DeckBench.join(bench.order(), bench.order())), "on a double deck", 60, 44);
        } else if (DeckBench.passes(() -> checkShuffle(false))) {
            deals(deal, bench.deckOf(52).then(deck -> type.method("shuffle").callOn(deck)), "on a shuffled deck", 5, 13);
        } else {
            throw Feedback.unsure("It deals the top cards. Whether it sorts them shows once `shuffle` or `returnCards` passes.");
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
            List<Card> hand = bench.order().subList(0, 20);
            new FairnessCheck(bench, "shuffleIn(cards)", "with 20 cards for a deck of 32", bench.order(), () -> {
                Object deck = bench.deckOf(32).make();
                return new FairnessCheck.Shuffling(deck, () -> shuffleIn.callOn(deck, new ArrayList<>(hand)));
            }).check(ShuffleMeasure.ofFullDeck(), 200, false);
        });
    }

    @Test
    @Order(8)
    @DisplayName("shuffleIn(Deck)")
    void shuffleInDeck() {
        StudentMethod shuffleIn = type.method("shuffleIn", type.type());
        bench.rejectStub("shuffleIn(otherDeck)", shuffleIn, Trial.returning("new Deck()", () -> type.make()).attempt().value());
        bench.requireReadable();
        unlessShuffleIsToBlame(() -> {
            try {
                merges(shuffleIn, 3, 2);
                merges(shuffleIn, 0, 5);
                merges(shuffleIn, 5, 0);
                merges(shuffleIn, 52, 52);
                mixes(shuffleIn);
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
            result = Trial.returning("deal(" + size + ")", () -> deal.callOn(deck, size)).given(when).run();
            hands.add((List<Card>) result.value());
            wanted.add(DeckBench.sorted(left.subList(0, size)));
            left = left.subList(size, left.size());
            List<Card> hand = DeckBench.copyOf(hands.getLast());
            if (!wanted.getLast().equals(hand)) {
                boolean isUnsorted = hand != null && wanted.getLast().equals(DeckBench.sorted(hand));
                throw DeckBench.wrongCards(result, "return", wanted.getLast(), hand)
                    .hint(isUnsorted ? "These are the right cards, but they are not sorted." : "Deal just the cards that `takeTopCard` would give.");
            }
        }
        for (int i = 0; i < hands.size(); i++) {
            if (!wanted.get(i).equals(DeckBench.copyOf(hands.get(i)))) {
                throw result.wrongResult("spoils the hand that was dealt before it.").hint("Each hand needs a new list of its own.");
            }
        }
        bench.expectContents(result, deck, left, true);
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
    }

    private void adds(StudentMethod method, String name, boolean goesToBottom, int size, String... hands) {
        Object deck = bench.deckOf(size).make();
        List<Card> wanted = bench.last(size);
        TrialResult result = null;
        for (String cards : hands) {
            List<Card> hand = DeckBench.cards(cards);
            wanted.addAll(hand);
            String when = "on a deck of " + size + " cards" + (result == null ? "" : ", and for the second time");
            result = Trial.of(name + "(" + hand + ")", () -> method.callOn(deck, hand)).given(when).run();
            // The list is still the caller's, to do with as it likes.
            hand.clear();
        }
        List<Card> got = bench.expectContents(result, deck, wanted, false);
        if (goesToBottom && !isInBlocks(got, wanted, size, hands)) {
            throw DeckBench.wrongCards(result, "leave", wanted, got).hint("The cards go to the bottom, and nothing else moves.");
        }
    }

    /** The order within one hand is left open. */
    private static boolean isInBlocks(List<Card> got, List<Card> wanted, int size, String[] hands) {
        boolean isRight = got.subList(0, size).equals(wanted.subList(0, size));
        int start = size;
        for (String hand : hands) {
            int end = start + DeckBench.cards(hand).size();
            isRight &= DeckBench.sorted(got.subList(start, end)).equals(wanted.subList(start, end));
            start = end;
        }
        return isRight;
    }

    private void checkShuffle(boolean offersChart) {
        StudentMethod shuffle = type.method("shuffle");
        bench.rejectStub("shuffle()", shuffle);
        bench.requireReadable();
        for (int size : new int[] {5, 52, 2, 1}) {
            Object deck = bench.deckOf(size).make();
            TrialResult result = Trial.of("shuffle()", () -> shuffle.callOn(deck)).given("on a deck of " + size + " cards").run();
            bench.expectContents(result, deck, bench.last(size), false);
        }
        if (Trial.of("shuffle()", shuffling(shuffle, bench.deckOf(0)).action()).attempt().thrown() != null) {
            Feedback.note("It crashes on an empty deck, which the task leaves open.");
        }
        FairnessCheck full = new FairnessCheck(bench, "shuffle()", "on a new deck", bench.order(), () -> shuffling(shuffle, bench.deckOf(52)));
        FairnessCheck three = new FairnessCheck(bench, "shuffle()", "on a deck of 3 cards", bench.last(3), () -> shuffling(shuffle, bench.deckOf(3)));
        full.check(ShuffleMeasure.ofFullDeck(), 400, offersChart);
        // Leaving out one swap hardly shows among 52 cards.
        three.check(List.of(ShuffleMeasure.ordersOfThree()), 200, offersChart);
        if (DeckBench.passes(this::checkReturnCards)) {
            List<Card> doubled = DeckBench.join(bench.order(), bench.order());
            FairnessCheck.Shuffling twoPacks = shuffling(shuffle, bench.deckHolding(doubled));
            TrialResult result = Trial.of("shuffle()", twoPacks.action()).given("on a double deck").run();
            FairnessCheck.checkDoubleDeck(result, bench.order(), bench.expectContents(result, twoPacks.deck(), doubled, false));
        }
        if (offersChart) {
            full.offerChart(ShuffleMeasure.ofFullDeck().getFirst());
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
        List<Card> got = bench.expectContents(result, deck, DeckBench.join(bench.last(size), bench.last(otherSize)), false);
        if (size == 52) {
            FairnessCheck.checkDoubleDeck(result, bench.order(), got);
            Feedback.note(kept.isEmpty() ? "It empties the other deck." : "It leaves the other deck with its cards.");
        }
    }

    private void mixes(StudentMethod shuffleIn) {
        if (!DeckBench.passes(this::checkReturnCards)) {
            throw Feedback.unsure("It joins the decks. Whether it mixes them fairly shows once `returnCards` passes.");
        }
        new FairnessCheck(bench, "shuffleIn(otherDeck)", "when this deck has 32 cards and the other 20", bench.order(), () -> {
            Object deck = bench.deckOf(32).make();
            Object other = bench.deckHolding(bench.order().subList(0, 20)).make();
            return new FairnessCheck.Shuffling(deck, () -> shuffleIn.callOn(deck, other));
        }).check(ShuffleMeasure.ofFullDeck(), 200, false);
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
