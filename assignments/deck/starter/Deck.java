import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Deck {
    private List<Card> cards = new ArrayList<>();

    public Deck() {
    }

    public int cardsLeft() {
        return 0;
    }

    public Card takeTopCard() {
        return null;
    }

    public void shuffle() {
    }

    public List<Card> deal(int numCards) {
        return null;
    }

    public void returnCards(List<Card> returned) {
    }

    public void shuffleIn(List<Card> returned) {
    }

    public void shuffleIn(Deck otherDeck) {
    }
}
