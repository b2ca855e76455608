public class Waiting {
    static int spinsUntil(int wanted) {
        // Spin, and count, until it comes up.
        return 0;
    }

    public static void main(String[] args) {
        System.out.println(spinsUntil(7));
    }
}
