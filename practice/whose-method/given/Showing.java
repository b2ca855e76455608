public class Showing {
    public static void main(String[] args) {
        Card plain = new Card();
        Card ace = new Ace();
        System.out.println(plain.show());
        System.out.println(ace.points());
        System.out.println(ace.show());
    }
}

class Card {
    int points() {
        return 1;
    }

    String show() {
        return "worth " + points();
    }
}

class Ace extends Card {
    @Override
    int points() {
        return super.points() + 10;
    }
}
