public class FrootLoops {
    void red(int a, int b, int c) {
        if (a > b) System.out.println("Nothing lies between " + a + " and " + b);
        for (int x = a; x <= b; x += c) System.out.println(x);
    }

    void green(int a, int b, int c) {
        if (a > b) { System.out.println("Nothing lies between " + a + " and " + b); return; }
        do { System.out.println(a); a += c; } while (a <= b);
    }

    void purple() {
        System.out.println();
        String row = "";
        for (char c : "abcdefghijklmnopqrstuvwxyz".toCharArray()) System.out.println(row += c + " ");
    }

    void blue(int val) {
        int n = 0;
        for (int i = 0; i < 10; ++i) if (Math.ceil(Math.random() * 10) == val) ++n;
        if (n == 0) System.out.println(val + " never came up");
        else if (n == 1) System.out.println(val + " came up once");
        else System.out.println(val + " came up " + n + " times");
    }

    void orange(int val) {
        int need = 5, n = 0;
        while (need > 0) { ++n; if (Math.floor(Math.random() * 10) + 1 == val) --need; }
        System.out.println("After " + n + " draws");
        System.out.println("we had seen " + val + " a total of 5 times");
    }
}
