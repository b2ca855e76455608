public class Orders {
    static long orders(int cards) {
        if (cards == 0) {
            return 1;
        }
        return cards * orders(cards - 1);
    }
}
