public class SwitchStatements {
    enum Suit { CLUBS, HEARTS, SPADES }

    static final int TEN = 10;

    public static void main(String[] args) {
        for (int value : new int[] {1, 2, 3, 11, 7, Integer.MIN_VALUE, 1_000_000}) {
            switch (value) {
                case 1:
                    int shared = 5;
                    System.out.print("one ");
                case 2:
                    shared = 6;
                    System.out.print("two" + shared);
                    break;
                default:
                    System.out.print("other ");
                case 3, TEN + 1:
                    System.out.print("odd");
                    break;
                case Integer.MIN_VALUE:
                    continue;
                case 1_000_000:
            }
            System.out.println(".");
        }

        // The first two have the same hash code.
        for (String word : new String[] {"Aa", "BB", new String("red"), "Red", null}) {
            try {
                switch (word) {
                    case "Aa" -> System.out.println("first");
                    case "BB" -> System.out.println("second");
                    case "r" + "ed" -> {
                        if (word.length() == 3) break;
                        System.out.println("unreached");
                    }
                    default -> System.out.println("no " + word);
                }
            } catch (NullPointerException e) {
                System.out.println("null");
            }
        }

        for (Suit suit : Suit.values()) {
            switch (suit) {
                case HEARTS: System.out.print("red ");
                case Suit.SPADES: System.out.println("major");
            }
        }

        Character boxed = 'b';
        switch (boxed) {
            case 'a', 'b' -> System.out.println("early");
            default -> throw new IllegalStateException();
        }
        search:
        for (char letter = 'a'; ; letter++) {
            switch (letter) {
                case 98: break;
                case 'd': break search;
                default: System.out.print(letter);
            }
        }
        switch (args.length) {}
        System.out.println();
    }
}
