public class Wheel {
    static int spin() {
        return (int) (Math.random() * 37);
    }

    static String colourOf(int pocket) {
        if (pocket == 0) {
            return "Green";
        }
        return pocket % 2 == 0 ? "Red" : "Black";
    }
}
