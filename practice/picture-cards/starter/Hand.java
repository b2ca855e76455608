public class Hand {
    static boolean isPicture(int rank) {
        // Is it a jack, a queen or a king?
        return false;
    }

    static int pictures(int a, int b, int c) {
        // Ask isPicture about each card.
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(pictures(13, 4, 11));
    }
}
