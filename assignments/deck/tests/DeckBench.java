import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import loopsandluck.Feedback;
import loopsandluck.StudentClass;
import loopsandluck.StudentMethod;
import loopsandluck.Trial;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;

/**
 * Makes decks and reads them, by taking their cards. The constructor, cardsLeft and takeTopCard are each seen only
 * through the others, so the one that disagrees with the other two is blamed.
 */
class DeckBench {

    /** Makes the same deck each time, since even a constructor that shuffles is given the same draws. */
    class Recipe {

        private final Supplier<Object> code;

        Recipe(Supplier<Object> code) {
            this.code = code;
        }

        Object make() {
            TrialResult result = Trial.returning("new Deck()", code::get).seed(1).run();
            work += result.work();
            return result.value();
        }

        Recipe then(Consumer<Object> more) {
            return new Recipe(() -> {
                Object deck = code.get();
                more.accept(deck);
                return deck;
            });
        }
    }

    private static final int FULL = 52;

    private final StudentClass type;
    private StudentMethod takeTopCard;

    /** Null unless it can be relied on. */
    private StudentMethod cardsLeft;

    private List<Card> order;
    private boolean isReadable;

    /** The instructions that making and reading decks has taken. */
    long work;

    DeckBench(StudentClass type) {
        this.type = type;
    }

    /** A new deck's cards, from the top. */
    List<Card> order() {
        return order;
    }

    List<Card> last(int size) {
        return new ArrayList<>(order.subList(FULL - size, FULL));
    }

    /** A new deck from which all but so many have been taken. */
    Recipe deckOf(int size) {
        return new Recipe(() -> {
            Object deck = type.make();
            for (int left = FULL; left > size; left--) {
                takeTopCard.callOn(deck);
            }
            return deck;
        });
    }

    /** The cards go back one at a time, since the order within a returned hand is left open. */
    Recipe deckHolding(List<Card> cards) {
        StudentMethod returnCards = type.method("returnCards", List.class);
        return deckOf(0).then(deck -> {
            for (Card card : cards) {
                List<Card> one = new ArrayList<>();
                one.add(card);
                returnCards.callOn(deck, one);
            }
        });
    }

    /** Empties a deck, or stops a little past the size that it should have. */
    List<Card> contents(Object deck, int size) {
        List<Card> cards = new ArrayList<>();
        work += Trial.of("takeTopCard()", () -> {
            int left = cardsLeft == null ? size + 1 : (Integer) cardsLeft.callOn(deck);
            while (cards.size() < Math.min(left, 5 * FULL) && takeTopCard.callOn(deck) instanceof Card card) {
                cards.add(card);
            }
        })
            .seed(1)
            .attempt()
            .work();
        return cards;
    }

    /** Fails unless a trial left the deck with these cards, and gives them from the top. */
    List<Card> expectContents(TrialResult result, Object deck, List<Card> wanted, boolean isInOrder) {
        Object said =
            cardsLeft == null
                ? null
                : Trial.returning("cardsLeft()", () -> cardsLeft.callOn(deck))
                      .attempt()
                      .value();
        if (said != null && !said.equals(wanted.size())) {
            throw result
                .wrongResult(
                    "should leave " + wanted.size() + " cards in the deck, but `cardsLeft()` then gives " + said + "."
                )
                .comparing(wanted.size(), said);
        }
        List<Card> got = contents(deck, wanted.size());
        if (isInOrder ? !got.equals(wanted) : !sorted(got).equals(sorted(wanted))) {
            throw isInOrder
                ? wrongCards(result, "leave", wanted, got)
                : wrongCards(result, "leave, once they are sorted,", sorted(wanted), sorted(got));
        }
        return got;
    }

    /** A stub fails even in a deck that cannot be read yet. It takes no more steps than an empty method. */
    void rejectStub(String call, StudentMethod method, Object... arguments) {
        Object deck = Trial.returning("new Deck()", () -> type.make())
            .attempt()
            .value();
        if (deck == null) {
            return;
        }
        TrialResult result = Trial.of(call, () -> method.callOn(deck, arguments)).attempt();
        if (
            result.isFinished() &&
            result.steps() <=
                Trial.of("stub()", () -> stub())
                    .run()
                    .steps()
        ) {
            throw result.wrongResult("does nothing yet.");
        }
    }

    private static void stub() {}

    void requireReadable() {
        if (isReadable) {
            return;
        }
        if (!passes(this::checkTaking)) {
            throw blockedBy("takeTopCard");
        }
        if (!passes(this::checkConstructor)) {
            throw blockedBy("Deck");
        }
        if (takesFromWrongEnd() || !passes(this::checkTakesFromMixedDeck)) {
            throw blockedBy("takeTopCard");
        }
        cardsLeft = passes(this::checkCardsLeft) ? type.method("cardsLeft") : null;
        isReadable = true;
    }

    private TrialResult newDeck() {
        return Trial.returning("new Deck()", () -> type.make())
            .seed(1)
            .fresh()
            .run();
    }

    /** What cardsLeft says, or null if it cannot. */
    private Object said(Object deck) {
        try {
            StudentMethod count = type.method("cardsLeft");
            return Trial.returning("cardsLeft()", () -> count.callOn(deck))
                .attempt()
                .value();
        } catch (TrialFailure missing) {
            return null;
        }
    }

    private TrialResult take(Object deck, String circumstance) {
        return Trial.returning("takeTopCard()", () -> takeTopCard.callOn(deck))
            .given(circumstance)
            .seed(1)
            .attempt();
    }

    private void checkTaking() {
        takeTopCard = type.method("takeTopCard").returning(Card.class);
        if (!passes(this::newDeck)) {
            return;
        }
        Object deck = newDeck().value();
        Object said = said(deck);
        int size = said instanceof Integer count && count == FULL ? FULL : 3 * FULL;
        order = new ArrayList<>();
        while (order.size() < size) {
            TrialResult result = take(
                deck,
                order.isEmpty() ? "on a new deck" : "after " + order.size() + " of 52 cards have been taken"
            );
            if (!(result.value() instanceof Card card)) {
                // Unless cardsLeft vouches for a full deck, this one has simply run out.
                if (size == FULL && !(order.size() == FULL - 1 && Integer.valueOf(FULL).equals(said(deck)))) {
                    throw result.finished().wrongResult("should return a card, but it returns null.");
                }
                return;
            }
            if (result.draws().length > 0) {
                throw result.wrongDraw("takes a card at random, and not the top one.");
            }
            order.add(card);
            if (order.size() == 2 && card.equals(order.getFirst()) && staysOn(deck, card)) {
                throw result
                    .wrongResult("returns " + card + " again.")
                    .hint("It should remove the card that it returns.");
            }
        }
    }

    /** A deck made of 52 copies of one card runs out, but one that keeps its top card does not. */
    private boolean staysOn(Object deck, Card card) {
        List<Card> rest = contents(deck, 2 * FULL);
        order.addAll(rest);
        return rest.size() > 2 * FULL && card.equals(rest.getLast());
    }

    void checkTakeTopCard() {
        checkTaking();
        if (order == null || order.isEmpty()) {
            throw blockedBy("Deck");
        }
        if (passes(this::checkConstructor) && takesFromWrongEnd()) {
            TrialResult result = take(deckOf(FULL).make(), "on a new deck");
            throw result
                .wrongResult(
                    "takes " + order.getFirst() + ", from the end that `deal` and `returnCards` treat as the bottom."
                )
                .comparing(order.getLast(), order.getFirst());
        }
        if (passes(this::checkConstructor)) {
            checkTakesFromMixedDeck();
        }
    }

    /** A fault that needs twins or disorder would be blamed on the method that brought them. */
    private void checkTakesFromMixedDeck() {
        Supplier<Object> mixed = () -> deckHolding(cards("KC 2S 9H 2S AS QD")).make();
        if (passes(mixed::get)) {
            Object deck = mixed.get();
            for (int taken = 0; taken < 5; taken++) {
                List<Card> before = DeckInsides.of(deck);
                // A list with more cards than are left is read from a moving top, and says nothing.
                if (before == null || !Integer.valueOf(before.size()).equals(said(deck))) {
                    return;
                }
                DeckInsides.checkRemoved(take(deck, "on a deck that has been given KC 2S 9H 2S AS QD"), before, deck);
            }
        }
    }

    /** Whether deal and returnCards agree with each other that the top is at the other end. */
    private boolean takesFromWrongEnd() {
        try {
            StudentMethod deal = type.method("deal", int.class);
            StudentMethod returnCards = type.method("returnCards", List.class);
            Object deck = deckOf(FULL).make();
            TrialResult result = Trial.returning("deal(1)", () -> {
                List<Card> hand = new ArrayList<>((List<Card>) deal.callOn(deck, 1));
                boolean isFromOtherEnd = hand.equals(last(1));
                returnCards.callOn(deck, hand);
                return isFromOtherEnd && takeTopCard.callOn(deck).equals(order.getLast());
            }).attempt();
            return Boolean.TRUE.equals(result.value());
        } catch (TrialFailure missing) {
            return false;
        }
    }

    void checkConstructor() {
        TrialResult made = newDeck();
        if (!passes(this::checkTaking)) {
            throw blockedBy("takeTopCard");
        }
        List<Card> all = new ArrayList<>();
        for (int suit : Card.SUITS) {
            for (int rank : Card.RANKS) {
                all.add(new Card(rank, suit));
            }
        }
        // A deck that fills itself again when it is empty is seen to hold its 52 cards several times.
        if (order.size() == 3 * FULL) {
            order = new ArrayList<>(order.subList(0, FULL));
        }
        if (!sorted(order).equals(all)) {
            List<Card> missing = new ArrayList<>(all);
            missing.removeAll(order);
            String lacks = missing.isEmpty() || missing.size() > 13 ? "" : ", and lacks " + spaced(missing);
            throw made
                .wrongResult("should hold the 52 different cards, but it holds " + order.size() + lacks + ".")
                .comparing(spaced(all), spaced(sorted(order)));
        }
        checkOwnCards(false);
        checkOwnCards(true);
    }

    /** One list that holds both packs looks like two decks, if they are read in the order in which they lie. */
    private void checkOwnCards(boolean readsNewerFirst) {
        Object first = newDeck().value();
        take(first, null);
        TrialResult second = Trial.returning("new Deck()", () -> type.make())
            .given("when there is another deck already")
            .seed(1)
            .run();
        Supplier<Boolean> isOlderWhole = () -> startsWith(contents(first, FULL - 2), order.subList(1, FULL));
        Supplier<Boolean> isNewerWhole = () -> startsWith(contents(second.value(), FULL - 1), order);
        if (!(readsNewerFirst ? isNewerWhole.get() && isOlderWhole.get() : isOlderWhole.get() && isNewerWhole.get())) {
            throw second
                .wrongResult("should have cards of its own, but the two decks share theirs.")
                .hint("A `static` list is one list for every deck.");
        }
    }

    private static boolean startsWith(List<Card> cards, List<Card> start) {
        return cards.size() >= start.size() && cards.subList(0, start.size()).equals(start);
    }

    void checkCardsLeft() {
        StudentMethod count = type.method("cardsLeft").returning(int.class);
        if (!passes(this::checkTaking)) {
            throw blockedBy("takeTopCard");
        }
        if (!passes(this::checkConstructor)) {
            throw blockedBy("Deck");
        }
        Object deck = deckOf(FULL).make();
        for (int left = FULL; left >= 0; left--) {
            String when = left == FULL ? "on a new deck" : "after " + (FULL - left) + " of 52 cards have been taken";
            TrialResult result = Trial.returning("cardsLeft()", () -> count.callOn(deck))
                .given(when)
                .run();
            if (!result.value().equals(left)) {
                throw result
                    .wrongResult("should return " + left + ", but it returns " + result.value() + ".")
                    .comparing(left, result.value());
            }
            take(deck, null);
        }
        checkCountsLargeDeck(count);
    }

    /** If it counts a few returned cards but not many, and they are all there to be taken, the count is at fault. */
    private void checkCountsLargeDeck(StudentMethod count) {
        List<Card> many = join(order, join(order, order));
        if (!passes(() -> deckHolding(many).make()) || !Integer.valueOf(3).equals(said(deckHolding(last(3)).make()))) {
            return;
        }
        Object deck = deckHolding(many).make();
        TrialResult result = Trial.returning("cardsLeft()", () -> count.callOn(deck))
            .given("on a deck of three packs")
            .run();
        if (!result.value().equals(many.size()) && contents(deck, many.size()).equals(many)) {
            throw result
                .wrongResult("should return " + many.size() + ", but it returns " + result.value() + ".")
                .comparing(many.size(), result.value());
        }
    }

    static boolean passes(Runnable check) {
        try {
            check.run();
            return true;
        } catch (TrialFailure failure) {
            return false;
        }
    }

    static Error blockedBy(String check) {
        return Feedback.unsure("It cannot be judged until `" + check + "` passes.");
    }

    static TrialFailure wrongCards(TrialResult result, String verb, List<Card> wanted, List<Card> got) {
        if (got == null) {
            return result.wrongResult(
                "should " + verb + " " + wanted.size() + " cards, but it gives no list that can be read."
            );
        }
        int same = 0;
        while (same < wanted.size() && same < got.size() && wanted.get(same).equals(got.get(same))) {
            same++;
        }
        String rest =
            wanted.size() <= 8 && got.size() <= 8
                ? brief(wanted) + ", but it gives " + brief(got)
                : wanted.size() != got.size()
                  ? wanted.size() + " cards, but it gives " + got.size()
                  : wanted.size() +
                    " cards with " +
                    wanted.get(same) +
                    " in place " +
                    (same + 1) +
                    ", but " +
                    got.get(same) +
                    " is there";
        return result.wrongResult("should " + verb + " " + rest + ".").comparing(spaced(wanted), spaced(got));
    }

    private static String brief(List<Card> cards) {
        return cards.isEmpty() ? "no cards" : spaced(cards);
    }

    static String spaced(List<Card> cards) {
        String list = cards.toString();
        return list.substring(1, list.length() - 1).replace(",", "");
    }

    /** Null if it is null, holds a null, or is a view of a list that has changed since. */
    static List<Card> copyOf(List<Card> cards) {
        try {
            return new ArrayList<>(List.copyOf(cards));
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    static List<Card> sorted(List<Card> cards) {
        List<Card> sorted = new ArrayList<>(cards);
        Collections.sort(sorted);
        return sorted;
    }

    static List<Card> join(List<Card> first, List<Card> second) {
        List<Card> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** Reads cards as they print, such as "AS 10H". */
    static List<Card> cards(String names) {
        List<Card> cards = new ArrayList<>();
        for (int start = 0, end; start < names.length(); start = end + 1) {
            end = (names + " ").indexOf(' ', start);
            int rank = "A234567891JQK".indexOf(names.charAt(start)) + 1;
            cards.add(new Card(rank, "SHDC".indexOf(names.charAt(end - 1))));
        }
        return cards;
    }
}
