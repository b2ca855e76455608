public class Wheel {
    static String colourOf(int pocket) {
        if (pocket == 0) {
            return "Green";
        } else if (pocket % 2 == 0) {
            return "Red";
        } else {
            return "Black";
        }
    }
}
