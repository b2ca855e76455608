public class Card {
    private final int rank;
    private final char suit;

    public Card(int rank, char suit) {
        this.rank = rank;
        this.suit = suit;
    }

    @Override
    public String toString() {
        return "" + rank + suit;
    }

    public boolean beats(Card other) {
        return suit == other.suit && rank > other.rank;
    }
}
