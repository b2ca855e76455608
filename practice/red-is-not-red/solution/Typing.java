public class Typing {
    static boolean isColour(String typed) {
        String word = typed.trim();
        word = word.toLowerCase();
        return word.equals("red") || word.equals("black");
    }
}
