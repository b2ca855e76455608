import java.util.*;

public class Deck {
    List<Card> cards = new ArrayList<>();

    public Deck() {
        for (int s : Card.SUITS) for (int r : Card.RANKS) cards.add(new Card(r, s));
        System.out.println("Made " + cards.size() + " cards");
    }

    public int cardsLeft() {
        return cards.size();
    }

    public Card takeTopCard() {
        if (cards.isEmpty()) {
            System.out.println("No cards left!");
            System.exit(1);
        }
        return cards.remove(0);
    }

    public void shuffle() {
        System.out.print("Shuffling... ");
        for (int times = 0; times < 3; times++) Collections.shuffle(cards);
    }

    public List<Card> deal(int n) {
        System.out.println("Dealing [" + n + "]");
        List<Card> hand = new ArrayList<>();
        while (hand.size() < n) hand.add(takeTopCard());
        hand.sort(null);
        return hand;
    }

    public void returnCards(List<Card> more) {
        cards.addAll(cards.size(), more);
        more.clear();
    }

    public void shuffleIn(List<Card> more) {
        returnCards(more);
        shuffle();
    }

    public void shuffleIn(Deck other) {
        shuffleIn(other.deal(other.cardsLeft()));
    }
}
