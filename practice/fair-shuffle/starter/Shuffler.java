import java.util.Arrays;
import java.util.Random;

public class Shuffler {
    static Random random = new Random();

    static void shuffle(int[] cards) {
        // Settle one place at a time.
    }

    public static void main(String[] args) {
        int[] cards = {1, 2, 3, 4, 5, 6};
        shuffle(cards);
        System.out.println(Arrays.toString(cards));
    }
}
