public class Waiting {
    static int spinsUntil(int wanted) {
        int spins = 1;
        while (Wheel.spin() != wanted) {
            spins++;
        }
        return spins;
    }
}
