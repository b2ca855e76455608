public class Wheel {
    static int spin() {
        // Draw a pocket.
        return 0;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 10; i++) {
            System.out.println(spin());
        }
    }
}
