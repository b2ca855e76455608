import java.util.Random;

public class FrootLoops {
    public void red(int lowerBound, int upperBound, int step) {
        for (int value = lowerBound; value <= upperBound; value += step) {
            System.out.println(value);
        }
    }

    public void green(int lowerBound, int upperBound, int step) {
        int value = lowerBound;
        while (value <= upperBound) {
            System.out.println(value);
            value += step;
        }
    }

    public void purple() {
        String alphabet = "abcdefghijklmnopqrstuvwxyz";
        for (int length = 1; length <= alphabet.length(); length++) {
            System.out.println(alphabet.substring(0, length));
        }
    }

    // The number of draws is known, which suits a for loop.
    public void blue(int val) {
        Random random = new Random();
        int hits = 0;
        for (int draw = 0; draw < 10; draw++) {
            if (random.nextInt(10) + 1 == val) {
                hits++;
            }
        }
        System.out.println(val + " came up " + hits + " times.");
    }

    // The number of draws is not known, which suits a while loop.
    public void orange(int val) {
        Random random = new Random();
        int hits = 0;
        int draws = 0;
        while (hits < 5) {
            draws++;
            if (random.nextInt(10) + 1 == val) {
                hits++;
            }
        }
        System.out.println("It took " + draws + " draws.");
    }
}
