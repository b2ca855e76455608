import java.util.ArrayList;
import java.util.List;

public class Suits {
    static List<String> hearts(List<String> hand) {
        List<String> kept = new ArrayList<>();
        for (String card : hand) {
            if (card.endsWith("H")) {
                kept.add(card);
            }
        }
        return kept;
    }
}
