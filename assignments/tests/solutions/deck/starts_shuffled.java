import java.util.*;

public class Deck {
    private List<Card> cards = new ArrayList<>();

    public Deck() {
        for (int s : Card.SUITS) for (int r : Card.RANKS) cards.add(new Card(r, s));
        shuffle();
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

    public List<Card> deal(int n) {
        List<Card> hand = new ArrayList<>();
        while (hand.size() < n) hand.add(takeTopCard());
        hand.sort(null);
        return hand;
    }

    public void returnCards(List<Card> more) {
        cards.addAll(more);
    }

    public void shuffleIn(List<Card> more) {
        returnCards(more);
        shuffle();
    }

    public void shuffleIn(Deck other) {
        cards.addAll(other.cards);
        other.cards.clear();
        shuffle();
    }
}
