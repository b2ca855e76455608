import java.util.Arrays;

public class Cutting {
    static int[] cut(int[] cards, int lifted) {
        // Make a new array, and fill it.
        return cards;
    }

    public static void main(String[] args) {
        int[] cards = {1, 2, 3, 4, 5};
        System.out.println(Arrays.toString(cut(cards, 2)));
    }
}
