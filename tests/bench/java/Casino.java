import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A run without end to step through: it draws, prints, and keeps changing thousands of objects. */
public class Casino {
    record Spin(int pocket, int chips) {}

    public static void main(String[] args) {
        Random wheel = new Random();
        List<Spin> recent = new ArrayList<>();
        Map<Integer, Integer> counts = new HashMap<>();
        int chips = 0;
        for (int round = 0; ; round++) {
            int pocket = wheel.nextInt(37);
            chips += payout(pocket);
            counts.put(pocket, counts.getOrDefault(pocket, 0) + 1);
            if (round < 5_000) recent.add(new Spin(pocket, chips));
            else recent.set(round % 5_000, new Spin(pocket, chips));
            if (round % 100 == 0) System.out.println("After spin " + round + ": " + chips);
        }
    }

    static int payout(int pocket) {
        return pocket != 0 && pocket % 2 == 0 ? 1 : -1;
    }
}
