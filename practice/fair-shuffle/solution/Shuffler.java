import java.util.Random;

public class Shuffler {
    static Random random = new Random();

    static void shuffle(int[] cards) {
        for (int i = 0; i < cards.length; i++) {
            int pick = i + random.nextInt(cards.length - i);
            int spare = cards[i];
            cards[i] = cards[pick];
            cards[pick] = spare;
        }
    }
}
