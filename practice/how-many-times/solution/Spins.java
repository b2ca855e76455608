public class Spins {
    static int count(int[] spins, int pocket) {
        int times = 0;
        for (int i = 0; i < spins.length; i++) {
            if (spins[i] == pocket) {
                times++;
            }
        }
        return times;
    }
}
