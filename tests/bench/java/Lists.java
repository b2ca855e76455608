import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Lists {
    public static void main(String[] args) {
        long total = 0;
        for (int round = 0; round < 10; round++) {
            List<Integer> numbers = new ArrayList<>();
            for (int i = 0; i < 30_000; i++) numbers.add((i * 7919 + round) % 10_007);
            for (int i = 1; i < numbers.size(); i++) numbers.set(i, (numbers.get(i) + numbers.get(i - 1)) % 10_007);
            for (int number : numbers) total += number;
            while (numbers.size() > 10_000) numbers.remove(numbers.size() - 1);
            Collections.sort(numbers);
            total += numbers.get(5_000) + numbers.indexOf(9_000);
        }
        System.out.println(total);
    }
}
