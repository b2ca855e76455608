public class Player {
    static int dealt = 0;
    int cards = 0;

    void take(int count) {
        cards += count;
        dealt += count;
    }

    public static void main(String[] args) {
        Player first = new Player();
        Player second = new Player();
        Player third = first;
        first.take(2);
        second.take(3);
        third.take(4);
        System.out.println(first.cards);
        System.out.println(second.cards);
        System.out.println(Player.dealt);
        System.out.println(first == third);
    }
}
