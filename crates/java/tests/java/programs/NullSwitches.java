public class NullSwitches {
    enum Colour { RED, BLACK }

    static Colour last;

    static Colour spin() { return null; }

    static void attempt(int choice) {
        Colour colour = null;
        String word = null;
        Integer number = null;
        Character letter = null;
        Object anything = null;
        switch (choice) {
            case 0 -> { switch (colour) { case RED: break; default: } }
            case 1 -> { switch (last) { case RED -> {} case BLACK -> {} } }
            case 2 -> System.out.println(switch (spin()) { case RED -> 1; case BLACK -> 2; });
            case 3 -> { switch (number) { case 1: break; } }
            case 4 -> { switch (letter) { case 'a': break; } }
            case 5 -> { switch (anything) { case String text -> {} default -> {} } }
            case 6 -> { switch (word) { case String text when text.isEmpty() -> {} default -> {} } }
            default -> { switch (colour) { case null -> System.out.println("taken"); default -> {} } }
        }
    }

    static void onText(String word) {
        switch (word) { case "a": break; }
    }

    public static void main(String[] args) {
        for (int choice = 0; choice < 9; choice++) {
            try {
                if (choice == 8) onText(null);
                attempt(choice);
            } catch (NullPointerException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
