public class Card {
    private final int rank;
    private final char suit;

    public Card(int rank, char suit) {
        this.rank = rank;
        this.suit = suit;
    }

    @Override
    public String toString() {
        // The rank, and then the suit.
        return "?";
    }

    public boolean beats(Card other) {
        // The same suit, and a higher rank.
        return false;
    }

    public static void main(String[] args) {
        Card nine = new Card(9, 'S');
        System.out.println(nine);
        System.out.println(nine.beats(new Card(4, 'S')));
    }
}
