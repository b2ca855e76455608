import java.util.List;

/** One playing card. Cards sort by suit, and then from ace to king. */
public class Card implements Comparable<Card> {
    public static final int SPADES = 0, HEARTS = 1, DIAMONDS = 2, CLUBS = 3;
    public static final int ACE = 1, JACK = 11, QUEEN = 12, KING = 13;
    public static final List<Integer> SUITS = List.of(SPADES, HEARTS, DIAMONDS, CLUBS);
    public static final List<Integer> RANKS = List.of(ACE, 2, 3, 4, 5, 6, 7, 8, 9, 10, JACK, QUEEN, KING);

    private static final String[] RANK_NAMES = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};

    private final int rank;
    private final int suit;

    public Card(int rank, int suit) {
        if (rank < ACE || rank > KING || suit < SPADES || suit > CLUBS) {
            throw new IllegalArgumentException("No card has rank " + rank + " and suit " + suit);
        }
        this.rank = rank;
        this.suit = suit;
    }

    public int getRank() {
        return rank;
    }

    public int getSuit() {
        return suit;
    }

    @Override
    public int compareTo(Card other) {
        return suit != other.suit ? suit - other.suit : rank - other.rank;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Card card && compareTo(card) == 0;
    }

    @Override
    public int hashCode() {
        return suit * KING + rank;
    }

    @Override
    public String toString() {
        return RANK_NAMES[rank - 1] + "SHDC".charAt(suit);
    }
}
