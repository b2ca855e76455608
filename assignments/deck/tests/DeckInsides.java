import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import loopsandluck.TrialResult;

/** Looks into a deck's list, as a second witness of what takeTopCard does. */
class DeckInsides {

    /** Null unless the deck has just one list, and it holds only cards. */
    static List<Card> of(Object deck) {
        List<List<?>> lists = new ArrayList<>();
        for (Field field : deck.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && valueOf(field, deck) instanceof List<?> list) {
                lists.add(list);
            }
        }
        if (lists.size() != 1) {
            return null;
        }
        List<Card> cards = new ArrayList<>();
        for (Object held : lists.getFirst()) {
            if (!(held instanceof Card card)) {
                return null;
            }
            cards.add(card);
        }
        return cards;
    }

    private static Object valueOf(Field field, Object deck) {
        try {
            field.setAccessible(true);
            return field.get(deck);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    static void checkRemoved(TrialResult taking, List<Card> before, Object deck) {
        List<Card> after = of(deck);
        if (after == null || after.size() >= before.size() || !(taking.value() instanceof Card card)) {
            return;
        }
        List<Card> removed = new ArrayList<>(before);
        for (Card kept : after) {
            removed.remove(kept);
        }
        if (!removed.equals(List.of(card))) {
            throw taking
                .wrongResult("returns " + card + ", but removes " + DeckBench.spaced(removed) + ".")
                .hint("It should remove just the card that it returns.");
        }
    }
}
