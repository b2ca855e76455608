import java.util.ArrayList;
import java.util.List;

public class Fussy {
    static void pickOutRed(List<String> bowl) {
        for (int i = bowl.size() - 1; i >= 0; i--) {
            if (bowl.get(i).equals("red")) {
                bowl.remove(i);
            }
        }
    }
}
