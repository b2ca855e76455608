package cs250.week7;

import java.util.*;

public class Casino {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        welcome();
        int bank = 100, choice;
        while (bank != 0 && (choice = getMenuChoice(in)) != 3) {
            String pick = choice == 1 ? "" + getNumber(in) : getColor(in);
            int stake = getBet(in, bank);
            int spin = (int) Math.floor(Math.random() * 37);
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
        System.out.println("A colour pays 1 to 1, and a number 35 to 1.");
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
        for (;;) {
            System.out.println(what);
            try {
                int n = Integer.parseInt(in.nextLine().trim());
                if (n >= low && n <= high) return n;
            } catch (NumberFormatException e) {
                System.err.println("Digits, please");
            }
        }
    }

    static String getColor(Scanner in) {
        while (true) {
            System.out.print("Red or Black? ");
            String c = in.nextLine().trim().toLowerCase();
            if (List.of("red", "black").contains(c)) return c;
        }
    }

    static String determineColor(int n) {
        String c = "green";
        if (n != 0) {
            if (n / 2 * 2 == n) c = "red"; else c = "black";
        }
        return c;
    }

    static void report(int chips) {
        System.out.println("You started with 100 and have " + chips + ".");
        if (chips > 100) System.out.println("Winnings: " + (chips - 100));
        if (chips < 100) System.out.println("Losses: " + (100 - chips));
    }
}
