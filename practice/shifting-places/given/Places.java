import java.util.ArrayList;
import java.util.List;

public class Places {
    public static void main(String[] args) {
        List<String> hand = new ArrayList<>();
        hand.add("J");
        hand.add("Q");
        hand.add(1, "K");
        System.out.println(hand);
        String first = hand.remove(0);
        System.out.println(hand.get(1));
        hand.set(0, "A");
        hand.add(first);
        System.out.println(hand.size());
        System.out.println(hand);
    }
}
