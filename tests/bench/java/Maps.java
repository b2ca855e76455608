import java.util.HashMap;
import java.util.Map;

public class Maps {
    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < 200_000; i++) {
            String word = "word" + i * 31 % 5003;
            counts.put(word, counts.getOrDefault(word, 0) + 1);
        }
        long checksum = 0;
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            checksum = 31 * checksum + entry.getKey().length() * entry.getValue();
        }

        Map<Integer, Long> squares = new HashMap<>();
        for (int i = 0; i < 300_000; i++) {
            int key = i * 17 % 100_003;
            if (squares.containsKey(key)) checksum += squares.remove(key);
            else squares.put(key, (long) key * key);
        }
        System.out.println(checksum + " " + squares.size());
    }
}
