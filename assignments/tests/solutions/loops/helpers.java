public class FrootLoops {
    static final String BLUE = "\u001B[34m", RESET = "\u001B[0m";

    static class Die {
        int roll(int min, int max) { return min + (int) (Math.random() * (max - min + 1)); }
    }

    static void show(Object value) { System.out.println(BLUE + value + RESET); }

    static String upTo(char last) { return last == 'a' ? "a" : upTo((char) (last - 1)) + last; }

    public void red(int a, int b, int s) { for (long i = a; i <= b; i += s) show(i); }

    public void green(int a, int b, int s) { while (!(a > b)) { show(a); a += s; } }

    public void purple() { for (char c = 'a'; c <= 'z'; c++) show(upTo(c)); }

    public void blue(int val) {
        int hits = 0;
        for (int i = 0; i++ < 10; ) if (new Die().roll(1, 10) == val) hits++;
        show(hits);
    }

    public void orange(int val) { show(waitFor(val, 5)); }

    int waitFor(int val, int hits) {
        int rolls = 0;
        while (hits > 0) { rolls++; hits -= new Die().roll(1, 10) == val ? 1 : 0; }
        return rolls;
    }
}
