import java.util.*;

public class Deck {
    private Deque<Card> cards = new ArrayDeque<>();

    public Deck() {
        for (int s : Card.SUITS) for (int r : Card.RANKS) cards.addLast(new Card(r, s));
    }

    public int cardsLeft() {
        int count = 0;
        for (Card card : cards) count++;
        return count;
    }

    public Card takeTopCard() {
        if (cards.isEmpty()) throw new IllegalStateException("Empty");
        return cards.removeFirst();
    }

    public void shuffle() {
        List<Card> mixed = new ArrayList<>();
        for (Card card : cards) mixed.add((int) (Math.random() * (mixed.size() + 1)), card);
        cards = new ArrayDeque<>(mixed);
    }

    public List<Card> deal(int n) {
        PriorityQueue<Card> heap = new PriorityQueue<>();
        for (; n > 0; n--) heap.add(takeTopCard());
        List<Card> hand = new ArrayList<>();
        while (!heap.isEmpty()) hand.add(heap.poll());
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
        while (other.cardsLeft() > 0) cards.add(other.takeTopCard());
        shuffle();
    }
}
