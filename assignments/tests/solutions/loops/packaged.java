package outlab4.work;

import java.util.concurrent.ThreadLocalRandom;

public class FrootLoops {
    private int roll() { return ThreadLocalRandom.current().nextInt(1, 11); }

    public void red(int lower, int upper, int step) {
        StringBuilder all = new StringBuilder();
        for (int v = lower; v <= upper; v += step) all.append(String.format("%5d", v));
        System.out.println(all);
    }

    public void green(int lower, int upper, int step) {
        int v = lower - step;
        while ((v += step) <= upper) System.out.printf("%5d", v);
        System.out.println();
    }

    public void purple() {
        StringBuilder row = new StringBuilder();
        while (row.length() < 26) System.out.println(row.append((char) (97 + row.length())));
    }

    public void blue(int val) {
        int hits = 0;
        for (int left = 10; left > 0; left--) hits += roll() == val ? 1 : 0;
        System.out.printf("%d hits (%.1f%%)%n", hits, hits * 10.0);
    }

    public void orange(int val) {
        int n = 0, hits = 0;
        while (hits < 5) { n++; if (roll() == val) hits++; }
        System.out.printf("Draws: %,d%n", n);
    }
}
