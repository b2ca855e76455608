import java.util.ArrayList;
import java.util.List;

public class Fussy {
    static List<String> without(String colour, List<String> bowl) {
        List<String> rings = new ArrayList<>(bowl);
        for (int i = 0; i < rings.size(); i++) {
            if (rings.get(i).equals(colour)) {
                rings.remove(i);
            }
        }
        return rings;
    }

    public static void main(String[] args) {
        System.out.println(without("red", List.of("red", "red", "blue")));
    }
}
