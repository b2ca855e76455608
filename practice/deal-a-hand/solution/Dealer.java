import java.util.ArrayList;
import java.util.List;

public class Dealer {
    static List<Integer> deal(List<Integer> deck, int count) {
        List<Integer> hand = new ArrayList<>();
        while (hand.size() < count && !deck.isEmpty()) {
            hand.add(deck.remove(0));
        }
        return hand;
    }
}
