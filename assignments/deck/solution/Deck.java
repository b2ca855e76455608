import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Deck {
    // The top card is the first.
    private final List<Card> cards = new ArrayList<>();

    public Deck() {
        for (int suit : Card.SUITS) {
            for (int rank : Card.RANKS) {
                cards.add(new Card(rank, suit));
            }
        }
    }

    public int cardsLeft() {
        return cards.size();
    }

    public Card takeTopCard() {
        return cards.remove(0);
    }

    public void shuffle() {
        Collections.shuffle(cards);
    }

    public List<Card> deal(int numCards) {
        List<Card> hand = new ArrayList<>();
        for (int dealt = 0; dealt < numCards; dealt++) {
            hand.add(takeTopCard());
        }
        Collections.sort(hand);
        return hand;
    }

    public void returnCards(List<Card> returned) {
        cards.addAll(returned);
    }

    public void shuffleIn(List<Card> returned) {
        returnCards(returned);
        shuffle();
    }

    public void shuffleIn(Deck otherDeck) {
        shuffleIn(otherDeck.deal(otherDeck.cardsLeft()));
    }
}
