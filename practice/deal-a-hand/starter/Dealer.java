import java.util.ArrayList;
import java.util.List;

public class Dealer {
    static List<Integer> deal(List<Integer> deck, int count) {
        // Move cards from the deck to a new list.
        return new ArrayList<>();
    }

    public static void main(String[] args) {
        List<Integer> deck = new ArrayList<>(List.of(9, 4, 12, 7));
        System.out.println(deal(deck, 3));
        System.out.println(deck);
    }
}
