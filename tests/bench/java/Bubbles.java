import java.util.Random;

public class Bubbles {
    static void bubbleSort(int[] numbers) {
        for (int pass = 0; pass < numbers.length - 1; pass++) {
            for (int i = 0; i < numbers.length - 1 - pass; i++) {
                if (numbers[i] > numbers[i + 1]) {
                    int kept = numbers[i];
                    numbers[i] = numbers[i + 1];
                    numbers[i + 1] = kept;
                }
            }
        }
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        int[] numbers = new int[5_000];
        for (int i = 0; i < numbers.length; i++) numbers[i] = random.nextInt(1_000_000);
        bubbleSort(numbers);
        long checksum = 0;
        for (int number : numbers) checksum = 31 * checksum + number;
        System.out.println(checksum);
    }
}
