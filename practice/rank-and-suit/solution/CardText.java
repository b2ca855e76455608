public class CardText {
    static char suitOf(String card) {
        return card.charAt(card.length() - 1);
    }

    static String rankOf(String card) {
        return card.substring(0, card.length() - 1);
    }
}
