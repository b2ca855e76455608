public class Typing {
    static boolean isColour(String typed) {
        String word = typed.trim();
        word = word.toLowerCase();
        return word == "red" || word == "black";
    }

    public static void main(String[] args) {
        System.out.println(isColour("red"));
        System.out.println(isColour("Red"));
    }
}
