import java.util.*;

public class Game {
    Random random = new Random();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Game game = new Game();
        game.welcome();
        int bank = 100, choice;
        while (bank != 0 && (choice = game.getMenuChoice(in)) != 3) {
            String pick = choice == 1 ? "" + game.getNumber(in) : game.getColor(in);
            int stake = game.getBet(in, bank);
            int spin = game.random.nextInt(37);
            String colour = game.determineColor(spin);
            System.out.printf("The ball is on %d (%s)%n", spin, colour);
            bank -= stake;
            if (pick.equals("" + spin)) bank += 36 * stake;
            if (pick.equalsIgnoreCase(colour)) bank += 2 * stake;
            System.out.println("Bank: " + bank);
        }
        game.report(bank);
    }

    public void welcome() {
        System.out.println("1. Number (35:1)");
        System.out.println("2. Color (1:1)");
    }

    public int getMenuChoice(Scanner in) {
        return ask(in, "1) number 2) colour 3) quit", 1, 3);
    }

    public int getNumber(Scanner in) {
        return ask(in, "Number (0-36)", 0, 36);
    }

    public int getBet(Scanner in, int chips) {
        return ask(in, "Stake, up to " + chips, 1, chips);
    }

    public int ask(Scanner in, String what, int low, int high) {
        int n = low - 1;
        while (Math.max(low, Math.min(high, n)) != n) {
            while (!in.hasNextInt()) in.next();
            n = in.nextInt();
        }
        return n;
    }

    public String getColor(Scanner in) {
        return switch (in.next().toLowerCase()) {
            case "red" -> "Red";
            case "black" -> "Black";
            default -> getColor(in);
        };
    }

    public String determineColor(int n) {
        return n == 0 ? "Green" : n % 2 == 1 ? "Black" : "Red";
    }

    public void report(int chips) {
        if (chips == 0) System.out.println("You lost all your chips");
        else if (chips == 100) System.out.println("You broke even");
        else System.out.println("You are " + (chips > 100 ? "up " : "down ") + Math.abs(100 - chips));
    }
}
