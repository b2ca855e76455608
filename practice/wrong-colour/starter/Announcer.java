public class Announcer {
    static String announce() {
        int pocket = Wheel.spin();
        String colour = Wheel.colourOf(Wheel.spin());
        return pocket + " " + colour;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 10; i++) {
            System.out.println(announce());
        }
    }
}
