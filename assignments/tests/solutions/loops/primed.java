import java.util.Random;

public class FrootLoops {
    public FrootLoops() {}

    public void red(int lowerBound, int upperBound, int step) {
        for (; lowerBound <= upperBound; lowerBound += step) System.out.print("[" + lowerBound + "]");
    }

    public void green(int lowerBound, int upperBound, int step) {
        boolean more = lowerBound <= upperBound;
        while (more) { System.out.print("[" + lowerBound + "]"); lowerBound += step; more = lowerBound <= upperBound; }
    }

    public void purple() {
        for (int i = 25; i >= 0; i--) System.out.println("abcdefghijklmnopqrstuvwxyz".substring(0, 26 - i));
    }

    public void blue(int val) {
        Random r = new Random();
        int number = r.nextInt(10) + 1, count = 0;
        for (int i = 0; i < 10; i++) { number = r.nextInt(10) + 1; if (number == val) count++; }
        System.out.print("Found " + count);
    }

    public void orange(int val) {
        Random r = new Random();
        int number = r.nextInt(10) + 1, count = 0, tries = 0;
        while (count < 5) { if (number == val) count++; tries++; number = r.nextInt(10) + 1; }
        System.out.print("Tries " + tries);
    }
}
