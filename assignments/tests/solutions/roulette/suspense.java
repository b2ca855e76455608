import java.util.*;

public class Lab7 {
    static int slowSpin() throws InterruptedException {
        for (int i = 0; i < 5; i++) { System.out.print("."); Thread.sleep(300); }
        return (int) Math.round(Math.random() * 37 - 0.5);
    }

    void main() throws Exception {
        Scanner in = new Scanner(System.in);
        welcome();
        int bank = 100, choice;
        while (bank != 0 && (choice = getMenuChoice(in)) != 3) {
            String pick = choice == 1 ? "" + getNumber(in) : getColor(in);
            int stake = getBet(in, bank);
            int spin = slowSpin();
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
        System.out.println("Odds: 35:1 (number), 1:1 (colour)");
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
        String[] names = {"RED", "BLACK"};
        return n > 0 ? names[n & 1] : "GREEN";
    }

    static void report(int chips) {
        System.out.format("You %s %,d chip%s.%n", chips >= 100 ? "earned" : "lost", Math.abs(chips - 100), Math.abs(chips - 100) == 1 ? "" : "s");
    }
}
