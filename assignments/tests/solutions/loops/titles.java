import java.util.Random;

public class FrootLoops {
    public static void red(int lo, int hi, int by) {
        System.out.println("Counting from " + lo + " to " + hi + " by " + by);
        for (int v = lo; v < hi + 1; v = v + by) System.out.print(v + " ");
        System.out.println();
    }

    public static void green(int lo, int hi, int by) {
        System.out.println("Counting from " + lo + " to " + hi + " by " + by);
        while (lo <= hi) { System.out.print(lo + " "); lo += by; }
        System.out.println();
    }

    public static void purple() {
        System.out.println("Loop 3, the alphabet\n");
        String row = "";
        for (char c = 'a'; c <= 'z'; c++) { row += c; System.out.println(row); }
    }

    public static void blue(int val) {
        Random r = new Random();
        int count = 0;
        for (int i = 1; i <= 10; i++) if (r.nextInt(10) + 1 == val) count++;
        System.out.println("Loop 4: " + val + " came up " + count + " times out of 10");
    }

    public static void orange(int val) {
        Random r = new Random();
        int count = 0, n = 0;
        do { n++; if (r.nextInt(1, 11) == val) count++; } while (count != 5);
        System.out.println("val=" + val + " tries=" + n);
    }
}
