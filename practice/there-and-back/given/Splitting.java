public class Splitting {
    static void split(int cards) {
        if (cards < 4) {
            System.out.println("stop " + cards);
            return;
        }
        System.out.println("down " + cards);
        split(cards / 2);
        System.out.println("up " + cards);
    }

    public static void main(String[] args) {
        split(13);
    }
}
