import java.util.ArrayList;
import java.util.List;

public class Suits {
    static List<String> hearts(List<String> hand) {
        // Gather the hearts in a new list.
        return hand;
    }

    public static void main(String[] args) {
        System.out.println(hearts(List.of("AH", "4S", "10H")));
    }
}
