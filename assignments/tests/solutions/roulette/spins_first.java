import java.util.*;

public class Wheel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        welcome();
        int bank = 100, choice;
        while (bank != 0 && (choice = getMenuChoice(in)) != 3) {
            int spin = java.util.concurrent.ThreadLocalRandom.current().nextInt(0, 37);
            String pick = choice == 1 ? "" + getNumber(in) : getColor(in);
            int stake = getBet(in, bank);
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
        System.out.println("Number: 35-1");
        System.out.println("Red or black: even money");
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
        System.out.print(what);
        int n = in.nextInt();
        in.nextLine();
        return n < low || n > high ? ask(in, "Again: ", low, high) : n;
    }

    static String getColor(Scanner in) {
        while (true) {
            System.out.print("Red or Black? ");
            String c = in.nextLine().trim().toLowerCase();
            if (List.of("red", "black").contains(c)) return c;
        }
    }

    static String determineColor(int n) {
        return n == 0 ? "Green" : n % 2 == 1 ? "Black" : "Red";
    }

    static void report(int chips) {
        System.out.printf("Net result: %+d%n", chips - 100);
    }
}
