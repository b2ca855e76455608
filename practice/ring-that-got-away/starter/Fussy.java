import java.util.ArrayList;
import java.util.List;

public class Fussy {
    static void pickOutRed(List<String> bowl) {
        for (int i = 0; i < bowl.size(); i++) {
            if (bowl.get(i).equals("red")) {
                bowl.remove(i);
            }
        }
    }

    public static void main(String[] args) {
        List<String> bowl = new ArrayList<>(List.of("red", "red", "blue"));
        pickOutRed(bowl);
        System.out.println(bowl);
    }
}
