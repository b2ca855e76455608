public class FrootLoops {
    public void red(int a, int b, int s) {
        int pass = 1;
        for (int i = a; i <= b; i += s) System.out.println("Pass " + pass++ + ": " + i);
    }

    public void green(int a, int b, int s) {
        int pass = 0;
        while (a + pass * s <= b) System.out.println("Pass " + (pass + 1) + ": " + (a + pass++ * s));
    }

    public void purple() {
        for (int row = 0; row < 26; row++) {
            for (int col = 0; col <= row; col++) System.out.print((char) ('a' + col));
            System.out.println();
        }
    }

    public void blue(int val) {
        int count = 0;
        for (int i = 0; i < 10; i++) {
            int n = (int) (Math.random() * 10 + 1);
            System.out.println("Draw " + (i + 1) + " is " + n);
            if (n == val) count++;
        }
        System.out.println("Count: " + count);
    }

    public void orange(int val) {
        int count = 0, tries = 0;
        while (count < 5) {
            int n = (int) (Math.random() * 10 + 1);
            System.out.print(n + " ");
            tries++;
            if (n == val) count++;
        }
        System.out.println("\n" + tries);
    }
}
