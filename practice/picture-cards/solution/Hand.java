public class Hand {
    static boolean isPicture(int rank) {
        return rank >= 11;
    }

    static int pictures(int a, int b, int c) {
        int count = 0;
        if (isPicture(a)) {
            count++;
        }
        if (isPicture(b)) {
            count++;
        }
        if (isPicture(c)) {
            count++;
        }
        return count;
    }
}
