import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The deck assignment. Its shuffles are seeded, so that the output can be recorded. */
public class Deck {
    private static final Random RANDOM = new Random(52);
    private final List<Card> cards = new ArrayList<>();

    public Deck() {
        for (int suit : Card.SUITS) {
            for (int rank : Card.RANKS) cards.add(new Card(rank, suit));
        }
    }

    public int cardsLeft() {
        return cards.size();
    }

    public Card takeTopCard() {
        return cards.remove(0);
    }

    public void shuffle() {
        Collections.shuffle(cards, RANDOM);
    }

    public List<Card> deal(int numCards) {
        List<Card> hand = new ArrayList<>();
        while (hand.size() < numCards) hand.add(takeTopCard());
        Collections.sort(hand);
        return hand;
    }

    public void returnCards(List<Card> cards) {
        this.cards.addAll(cards);
    }

    public void shuffleIn(List<Card> cards) {
        returnCards(cards);
        shuffle();
    }

    public void shuffleIn(Deck otherDeck) {
        shuffleIn(otherDeck.deal(otherDeck.cardsLeft()));
    }
}
