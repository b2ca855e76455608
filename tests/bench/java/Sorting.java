import java.util.Random;

public class Sorting {
    static int[] randomNumbers(int count) {
        Random random = new Random(count);
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) numbers[i] = random.nextInt(1_000_000);
        return numbers;
    }

    static void insertionSort(int[] numbers) {
        for (int i = 1; i < numbers.length; i++) {
            int moving = numbers[i], place = i;
            while (place > 0 && numbers[place - 1] > moving) {
                numbers[place] = numbers[place - 1];
                place--;
            }
            numbers[place] = moving;
        }
    }

    static void quickSort(int[] numbers, int low, int high) {
        if (low >= high) return;
        int split = low;
        for (int i = low; i < high; i++) {
            if (numbers[i] < numbers[high]) swap(numbers, i, split++);
        }
        swap(numbers, split, high);
        quickSort(numbers, low, split - 1);
        quickSort(numbers, split + 1, high);
    }

    static void swap(int[] numbers, int first, int second) {
        int kept = numbers[first];
        numbers[first] = numbers[second];
        numbers[second] = kept;
    }

    static long checksum(int[] numbers) {
        long sum = 0;
        for (int number : numbers) sum = 31 * sum + number;
        return sum;
    }

    public static void main(String[] args) {
        int[] few = randomNumbers(7_000), many = randomNumbers(300_000);
        insertionSort(few);
        quickSort(many, 0, many.length - 1);
        System.out.println(checksum(few) + " " + checksum(many));
    }
}
