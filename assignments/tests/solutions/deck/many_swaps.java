import java.util.*;

public class Deck {
    private List<Card> cards = new ArrayList<>();
    private Random random = new Random();

    public Deck() {
        for (int s : Card.SUITS) for (int r : Card.RANKS) cards.add(new Card(r, s));
    }

    public int cardsLeft() {
        return cards.size();
    }

    public Card takeTopCard() {
        return cards.remove(0);
    }

    public void shuffle() {
        for (int i = 0; i < 500; i++) {
            Collections.swap(cards, random.nextInt(cards.size()), random.nextInt(cards.size()));
        }
    }

    public List<Card> deal(int n) {
        List<Card> hand = new ArrayList<>();
        while (hand.size() < n) hand.add(takeTopCard());
        hand.sort(null);
        return hand;
    }

    public void returnCards(List<Card> more) {
        for (Card card : more) cards.add(card);
    }

    public void shuffleIn(List<Card> more) {
        returnCards(more);
        shuffle();
    }

    public void shuffleIn(Deck other) {
        shuffleIn(other.deal(other.cardsLeft()));
    }
}
