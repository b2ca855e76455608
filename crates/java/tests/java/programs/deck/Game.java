import java.util.List;

public class Game {
    public static void main(String[] args) {
        Deck deck = new Deck();
        System.out.println("Unshuffled: " + deck.deal(5) + ", then " + deck.takeTopCard());
        deck.shuffle();
        for (int player = 1; player <= 4; player++) {
            System.out.println("Player " + player + " gets " + deck.deal(10));
        }
        System.out.println(deck.cardsLeft() + " cards are left");

        Deck doubled = new Deck();
        doubled.shuffleIn(new Deck());
        for (int player = 1; player <= 10; player++) {
            List<Card> hand = doubled.deal(13);
            System.out.println("Player " + player + " gets " + hand);
            doubled.returnCards(hand);
        }
    }
}
