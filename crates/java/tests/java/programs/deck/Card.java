import java.util.Arrays;
import java.util.Collections;
import java.util.List;

public class Card implements Comparable<Card> {
    public static final int SPADES = 0, HEARTS = 1, DIAMONDS = 2, CLUBS = 3;
    public static final int ACE = 1, JACK = 11, QUEEN = 12, KING = 13;
    public static final List<Integer> SUITS = Collections.unmodifiableList(Arrays.asList(SPADES, HEARTS, DIAMONDS, CLUBS));
    public static final List<Integer> RANKS = List.of(ACE, 2, 3, 4, 5, 6, 7, 8, 9, 10, JACK, QUEEN, KING);

    private final int rank;
    private final int suit;

    public Card(int rank, int suit) {
        if (!RANKS.contains(rank) || !SUITS.contains(suit)) throw new IllegalArgumentException("No such card");
        this.rank = rank;
        this.suit = suit;
    }

    @Override
    public int compareTo(Card other) {
        return suit != other.suit ? suit - other.suit : rank - other.rank;
    }

    @Override
    public String toString() {
        String face = switch (rank) {
            case ACE -> "A";
            case JACK -> "J";
            case QUEEN -> "Q";
            case KING -> "K";
            default -> Integer.toString(rank);
        };
        return face + "SHDC".charAt(suit);
    }
}
