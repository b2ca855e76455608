import java.util.*;

public class Spin {
    static int spin() {
        int n = (new Random().nextInt(37) + 19) % 37;
        System.out.println(determineColor(n) + " " + n + "!");
        return n;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        welcome();
        int chips = 100;
        for (;;) {
            switch (getMenuChoice(in)) {
                case 1 -> { int n = getNumber(in), bet = getBet(in, chips); chips += spin() == n ? bet * 35 : -bet; }
                case 2 -> { String c = getColor(in); int bet = getBet(in, chips); chips += determineColor(spin()).equalsIgnoreCase(c) ? bet : -bet; }
                default -> { report(chips); System.exit(0); }
            }
            System.out.printf("%d chips now%n", chips);
            if (chips < 1) { System.out.println("You are broke."); return; }
        }
    }

    static void welcome() {
        System.out.println("Bet a number for 35:1, or a colour for 1:1");
    }

    static int getMenuChoice(Scanner in) {
        return ask(in, "1) number 2) colour 3) quit", 1, 3);
    }

    static int getNumber(Scanner in) {
        return ask(in, "Number (0-36)", 0, 36);
    }

    static int getBet(Scanner in, int chips) {
        return ask(in, "Stake, up to " + chips, 1, chips);
    }

    static int ask(Scanner in, String what, int low, int high) {
        int n = low - 1;
        while (Math.max(low, Math.min(high, n)) != n) {
            while (!in.hasNextInt()) in.next();
            n = in.nextInt();
        }
        return n;
    }

    static String getColor(Scanner in) {
        return switch (in.next().toLowerCase()) {
            case "red" -> "Red";
            case "black" -> "Black";
            default -> getColor(in);
        };
    }

    static String determineColor(int n) {
        String[] names = {"RED", "BLACK"};
        return n > 0 ? names[n & 1] : "GREEN";
    }

    static void report(int chips) {
        System.out.println("Profit or loss: " + (chips - 100));
    }
}
