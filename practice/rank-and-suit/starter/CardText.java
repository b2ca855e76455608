public class CardText {
    static char suitOf(String card) {
        // The last character.
        return '?';
    }

    static String rankOf(String card) {
        // All but the last character.
        return "";
    }

    public static void main(String[] args) {
        System.out.println(rankOf("10H"));
        System.out.println(suitOf("10H"));
    }
}
