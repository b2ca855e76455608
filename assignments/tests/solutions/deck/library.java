import java.util.*;

public class Deck {
    private final List<Card> cards = new ArrayList<>();

    public Deck() {
        for (int s : Card.SUITS) for (int r : Card.RANKS) cards.add(new Card(r, s));
    }

    public int cardsLeft() {
        return cards.size();
    }

    public Card takeTopCard() {
        return cards.removeFirst();
    }

    public void shuffle() {
        Collections.shuffle(cards);
    }

    public List<Card> deal(int n) {
        List<Card> top = cards.subList(0, n), hand = new ArrayList<>(top);
        top.clear();
        Collections.sort(hand);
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
        shuffleIn(other.deal(other.cardsLeft()));
    }
}
