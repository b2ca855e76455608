public class Announcer {
    static String announce() {
        int pocket = Wheel.spin();
        String colour = Wheel.colourOf(pocket);
        return pocket + " " + colour;
    }
}
