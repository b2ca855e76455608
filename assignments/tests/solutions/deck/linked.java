package a07;

import java.util.*;

public class Deck {
    private LinkedList<Card> cards = new LinkedList<>();

    public Deck() {
        for (int r : Card.RANKS) for (int s : Card.SUITS) cards.offer(new Card(r, s));
    }

    public int cardsLeft() {
        return cards.size();
    }

    public Card takeTopCard() {
        return cards.poll();
    }

    public void shuffle() {
        LinkedList<Card> mixed = new LinkedList<>();
        while (!cards.isEmpty()) mixed.add(cards.remove(new Random().nextInt(cards.size())));
        cards = mixed;
    }

    public List<Card> deal(int n) {
        List<Card> hand = new ArrayList<>();
        while (hand.size() < n) hand.add(takeTopCard());
        hand.sort(null);
        return hand;
    }

    public void returnCards(List<Card> more) {
        more.forEach(cards::addLast);
    }

    public void shuffleIn(List<Card> more) {
        returnCards(more);
        shuffle();
    }

    public void shuffleIn(Deck other) {
        shuffleIn(other.deal(other.cardsLeft()));
    }
}
