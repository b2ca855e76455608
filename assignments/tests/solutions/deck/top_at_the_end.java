import java.util.*;

public class Deck {
    Stack<Card> pile = new Stack<>();

    public Deck() {
        for (int s : Card.SUITS) for (int r : Card.RANKS) pile.push(new Card(r, s));
    }

    public int cardsLeft() {
        return pile.size();
    }

    public Card takeTopCard() {
        return pile.pop();
    }

    public void shuffle() {
        Collections.shuffle(pile, new Random());
    }

    public List<Card> deal(int n) {
        List<Card> hand = new ArrayList<>();
        while (hand.size() < n) hand.add(takeTopCard());
        hand.sort(null);
        return hand;
    }

    public void returnCards(List<Card> more) {
        for (Card card : more) pile.add(0, card);
    }

    public void shuffleIn(List<Card> more) {
        returnCards(more);
        shuffle();
    }

    public void shuffleIn(Deck other) {
        shuffleIn(other.deal(other.cardsLeft()));
    }
}
