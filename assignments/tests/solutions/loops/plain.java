public class FrootLoops {
    public void red(int lowerBound, int upperBound, int step) {
        for (int i = lowerBound; i <= upperBound; i += step) {
            System.out.println(i);
        }
    }

    public void green(int lowerBound, int upperBound, int step) {
        int n = lowerBound;
        while (n <= upperBound) {
            System.out.println(n);
            n += step;
        }
    }

    public void purple() {
        String alph = "abcdefghijklmnopqrstuvwxyz";
        for (int end = 1; end <= 26; end++) {
            System.out.println(alph.substring(0, end));
        }
    }

    public void blue(int val) {
        int found = 0;
        for (int draw = 0; draw < 10; draw++) {
            if ((int) (Math.random() * 10) + 1 == val) {
                found++;
            }
        }
        System.out.println(found);
    }

    public void orange(int val) {
        int hits = 0;
        int tries = 0;
        while (hits < 5) {
            tries++;
            if (new java.util.Random().nextInt(10) + 1 == val) {
                hits++;
            }
        }
        System.out.println(tries);
    }
}
