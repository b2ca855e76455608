import java.util.ArrayList;
import java.util.List;

public class Fussy {
    static List<String> without(String colour, List<String> bowl) {
        List<String> rings = new ArrayList<>(bowl);
        for (int i = rings.size() - 1; i >= 0; i--) {
            if (rings.get(i).equals(colour)) {
                rings.remove(i);
            }
        }
        return rings;
    }
}
