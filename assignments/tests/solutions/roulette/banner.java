import java.util.*;

public class Program07 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        welcome();
        int bank = 100, choice;
        while (bank != 0 && (choice = getMenuChoice(in)) != 3) {
            String pick = choice == 1 ? "" + getNumber(in) : getColor(in);
            int stake = getBet(in, bank);
            int spin = new Random().nextInt(37);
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
        System.out.println("##### ROULETTE 2024 #####");
        System.out.println("# NUMBER BETS PAYOUT: 35:1 #");
        System.out.println("# COLOR BETS PAYOUT: 1:1 #");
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
        while (true) {
            System.out.print(what + ": ");
            int n = in.nextInt();
            if (low <= n && n <= high) return n;
        }
    }

    static String getColor(Scanner in) {
        String c;
        do c = in.next().toUpperCase(); while (!c.equals("RED") && !c.equals("BLACK"));
        return c;
    }

    static String determineColor(int n) {
        String[] names = {"RED", "BLACK"};
        return n > 0 ? names[n & 1] : "GREEN";
    }

    static void report(int chips) {
        System.out.println("Thanks for playing, you " + (chips < 100 ? "lost" : "won") + " a total of " + Math.abs(chips - 100) + " chips");
    }
}
