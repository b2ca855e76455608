public class Wheel {
    static String colourOf(int pocket) {
        // Which colour is this pocket?
        return "Red";
    }

    public static void main(String[] args) {
        System.out.println(colourOf(17));
    }
}
