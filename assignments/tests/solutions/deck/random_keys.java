import java.util.*;

public class Deck {
    private List<Card> cards = new ArrayList<>();

    public Deck() {
        for (int s : Card.SUITS) for (int r : Card.RANKS) cards.add(new Card(r, s));
    }

    public int cardsLeft() {
        return cards.size();
    }

    public Card takeTopCard() {
        Card top = cards.get(0);
        cards.remove(0);
        return top;
    }

    public void shuffle() {
        TreeMap<Double, Card> keyed = new TreeMap<>();
        for (Card card : cards) keyed.put(Math.random(), card);
        cards = new ArrayList<>(keyed.values());
    }

    public List<Card> deal(int n) {
        List<Card> hand = new ArrayList<>();
        while (hand.size() < n) hand.add(takeTopCard());
        hand.sort(null);
        return hand;
    }

    public void returnCards(Collection<Card> more) {
        cards.addAll(more);
    }

    public void shuffleIn(Collection<Card> more) {
        returnCards(more);
        shuffle();
    }

    public void shuffleIn(Deck other) {
        shuffleIn(other.deal(other.cardsLeft()));
    }
}
