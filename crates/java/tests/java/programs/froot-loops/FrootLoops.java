import java.util.Random;

/** The loops assignment. Its generator is seeded, so that the output can be recorded. */
public class FrootLoops {
    private static final Random RANDOM = new Random(11);

    public FrootLoops() {}

    public void red(int lowerBound, int upperBound, int step) {
        for (int value = lowerBound; value <= upperBound; value += step) {
            System.out.print(value + " ");
        }
        System.out.println();
    }

    public void green(int lowerBound, int upperBound, int step) {
        int value = lowerBound;
        while (value <= upperBound) {
            System.out.print(value + " ");
            value += step;
        }
        System.out.println();
    }

    public void purple() {
        String alph = "abcdefghijklmnopqrstuvwxyz";
        for (int length = 1; length <= alph.length(); length++) {
            System.out.println(alph.substring(0, length));
        }
    }

    public void blue(int val) {
        int count = 0;
        for (int draw = 0; draw < 10; draw++) {
            if (RANDOM.nextInt(10) + 1 == val) count++;
        }
        System.out.println(val + " came up " + count + " times in 10 draws");
    }

    public void orange(int val) {
        int draws = 0, count = 0;
        while (count < 5) {
            draws++;
            if (RANDOM.nextInt(10) + 1 == val) count++;
        }
        System.out.println("It took " + draws + " draws to get " + val + " five times");
    }
}
