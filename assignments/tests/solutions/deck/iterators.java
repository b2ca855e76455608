import java.util.*;

public class Deck {
    private final ArrayList<Card> theDeck;
    private final Random random = new Random();

    public Deck() {
        theDeck = buildCards();
    }

    private static ArrayList<Card> buildCards() {
        ArrayList<Card> made = new ArrayList<>();
        Iterator<Integer> suits = Card.SUITS.iterator();
        while (suits.hasNext()) {
            int suit = suits.next();
            int rank = Card.ACE;
            while (rank <= Card.KING) {
                made.add(new Card(rank++, suit));
            }
        }
        return made;
    }

    public int cardsLeft() {
        return theDeck.size();
    }

    public Card takeTopCard() {
        return theDeck.remove(0);
    }

    public void shuffle() {
        for (int i = 0; i < theDeck.size(); i++) {
            Collections.swap(theDeck, i, i + random.nextInt(theDeck.size() - i));
        }
    }

    public List<Card> deal(int numCards) {
        List<Card> hand = new ArrayList<>();
        Iterator<Card> it = theDeck.iterator();
        while (it.hasNext() && hand.size() < numCards) {
            hand.add(it.next());
            it.remove();
        }
        Collections.sort(hand);
        return hand;
    }

    public void returnCards(List<Card> cards) {
        if (cards == null) return;
        theDeck.addAll(cards);
    }

    public void shuffleIn(List<Card> cards) {
        returnCards(cards);
        shuffle();
    }

    public void shuffleIn(Deck otherDeck) {
        shuffleIn(otherDeck.theDeck);
    }
}
