import java.util.*;

public class Main {
    static int spin() {
        int n = (int) (Math.random() * 37.0);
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
        System.out.println("Payouts | number 35 : 1 | colour 1 : 1");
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
        String c = "";
        while (!c.matches("(?i)red|black")) c = in.next();
        return c;
    }

    static String determineColor(int n) {
        String c = "green";
        if (n != 0) {
            if (n / 2 * 2 == n) c = "red"; else c = "black";
        }
        return c;
    }

    static void report(int chips) {
        if (chips > 100) {
            System.out.println("Congratulations, you won!");
            System.out.println((chips - 100) + " chips");
        } else {
            System.out.println("Sorry, you lost");
            System.out.println((100 - chips) + " chips");
        }
    }
}
