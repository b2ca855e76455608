import java.util.*;

// Step through to see the cards move from the deck to the hands.
public class Hands {
    record Card(int rank, char suit) {}

    public static void main(String[] args) {
        List<Card> deck = new ArrayList<>();
        for (int rank = 7; rank <= 10; rank++) {
            deck.add(new Card(rank, 'S'));
        }
        Map<String, Card> hands = new TreeMap<>();
        hands.put("North", deck.remove(0));
        hands.put("South", deck.remove(0));
        System.out.println(hands);
    }
}
