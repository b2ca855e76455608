import java.util.List;

public class Game {
    public static void main(String[] args) {
        Deck deck = new Deck();
        deck.shuffle();
        for (int player = 1; player <= 6; player++) {
            System.out.println("Player " + player + " gets " + deck.deal(5));
        }
        System.out.println(deck.cardsLeft() + " cards are left.");

        // Each hand goes back under the deck, so players 9 and 10 get the first two again.
        Deck doubled = new Deck();
        doubled.shuffleIn(new Deck());
        for (int player = 1; player <= 10; player++) {
            List<Card> hand = doubled.deal(13);
            System.out.println("Player " + player + " gets " + hand);
            doubled.returnCards(hand);
        }
    }
}
