import java.util.*;

public class Roulette {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        welcome();
        int bank = 100, choice;
        while (bank != 0 && (choice = getMenuChoice(in)) != 3) {
            String pick = choice == 1 ? "" + getNumber(in) : getColor(in);
            int stake = getBet(in, bank);
            int spin = Math.abs(new Random().nextInt() % 37);
            String colour = determineColor(spin);
            System.out.printf("The ball is on %d (%s)%n", spin, colour);
            bank -= stake;
            if (pick.equals("" + spin)) bank += 36 * stake;
            if (pick.equalsIgnoreCase(colour)) bank += 2 * stake;
            System.out.println("Bank: " + bank);
        }
        report(bank);
    }

    static void welcome() {
        System.out.println("\u001B[1mNumbers 35:1\u001B[0m");
        System.out.println("\u001B[31mColours 1:1\u001B[0m");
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
        Scanner own = new Scanner(System.in);
        int n;
        do n = own.nextInt(); while (!(n >= low && n <= high));
        return n;
    }

    static String getColor(Scanner in) {
        String c = "";
        while (!c.matches("(?i)red|black")) c = in.next();
        return c;
    }

    static String determineColor(int n) {
        return n == 0 ? "Green" : n % 2 == 1 ? "Black" : "Red";
    }

    static void report(int chips) {
        int change = chips - 100;
        System.out.println(change < 0 ? -change + " chips lost" : change + " chips gained");
    }
}
