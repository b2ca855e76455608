import java.util.*;

public class Deck {
    private Card[] cards = new Card[52];
    private int next = 0;

    public Deck() {
        for (int i = 0; i < 52; i++) cards[i] = new Card(i % 13 + 1, i / 13);
    }

    public int cardsLeft() {
        return cards.length - next;
    }

    public Card takeTopCard() {
        return cards[next++];
    }

    public void shuffle() {
        Random random = new Random();
        for (int i = next; i < cards.length; i++) {
            int j = i + random.nextInt(cards.length - i);
            Card held = cards[i]; cards[i] = cards[j]; cards[j] = held;
        }
    }

    public List<Card> deal(int n) {
        Card[] hand = Arrays.copyOfRange(cards, next, next += n);
        Arrays.sort(hand);
        return Arrays.asList(hand);
    }

    public void returnCards(List<Card> more) {
        int end = cards.length;
        cards = Arrays.copyOf(cards, end + more.size());
        for (Card card : more) cards[end++] = card;
    }

    public void shuffleIn(List<Card> more) {
        returnCards(more);
        shuffle();
    }

    public void shuffleIn(Deck other) {
        shuffleIn(other.deal(other.cardsLeft()));
    }
}
