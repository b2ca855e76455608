public class FrootLoops {
    void pause() {
        try { Thread.sleep(200); } catch (InterruptedException e) { }
    }

    public int red(int first, int last, int step) {
        int count = 0;
        for (int i = first; last >= i; i += step, count++) { System.out.print(i + " -> "); pause(); }
        System.out.println("end, " + count + " values");
        return count;
    }

    public void green(int first, int last, int step) {
        int count = 0;
        while (last >= first) { System.out.print(first + " -> "); first += step; count++; }
        System.out.println("end, " + count + " values");
    }

    public void purple() {
        for (int i = 1; i < 27; i++) System.out.printf("%2d %s%n", i, "abcdefghijklmnopqrstuvwxyz".substring(0, i));
    }

    public void blue(int val) {
        int seen = 0;
        for (int i = 0; i < 10; i++) if ((int) (new java.util.Random().nextDouble() * 10) == val - 1) { seen++; System.out.println("Hit!"); }
        System.out.println("Total=" + seen);
    }

    public void orange(int val) {
        int seen = 0, n = 0;
        while (++n > 0) {
            pause();
            if ((int) (new java.util.Random().nextFloat() * 10) + 1 == val && ++seen == 5) { System.out.println(n + " rolls"); return; }
        }
    }
}
