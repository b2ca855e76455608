import java.util.*;

public class Deck {
    private List<Card> cards = new ArrayList<>();

    public Deck() {
        for (int suit = 0; suit < 4; suit++) {
            for (int rank = 1; rank <= 13; rank++) {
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
        for (int i = cards.size() - 1; i > 0; i--) {
            Collections.swap(cards, i, (int) (Math.random() * (i + 1)));
        }
    }

    public List<Card> deal(int numCards) {
        List<Card> hand = new ArrayList<>();
        for (int n = 0; n < numCards; n++) {
            hand.add(takeTopCard());
        }
        Collections.sort(hand);
        return hand;
    }

    public void returnCards(List<Card> returned) {
        cards.addAll(returned);
    }

    public void shuffleIn(List<Card> more) {
        cards.addAll(more);
        shuffle();
    }

    public void shuffleIn(Deck other) {
        shuffleIn(other.cards);
    }
}
