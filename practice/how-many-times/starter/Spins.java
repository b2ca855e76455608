public class Spins {
    static int count(int[] spins, int pocket) {
        // Look at each spin in turn.
        return 0;
    }

    public static void main(String[] args) {
        int[] spins = {7, 0, 7, 32};
        System.out.println(count(spins, 7));
    }
}
