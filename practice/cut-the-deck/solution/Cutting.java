public class Cutting {
    static int[] cut(int[] cards, int lifted) {
        int[] result = new int[cards.length];
        for (int i = 0; i < cards.length; i++) {
            result[i] = cards[(i + lifted) % cards.length];
        }
        return result;
    }
}
