import java.util.*;

public class Table {
    static int pocket() {
        int[] wheel = new int[37];
        for (int i = 0; i < 37; i++) wheel[i] = i * 10 % 37;
        return wheel[(int) (Math.random() * wheel.length)];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        welcome();
        int bank = 100, choice;
        while (bank != 0 && (choice = getMenuChoice(in)) != 3) {
            String pick = choice == 1 ? "" + getNumber(in) : getColor(in);
            int stake = getBet(in, bank);
            int spin = pocket();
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
        System.out.println("Welcome! You have 100 chips.");
        System.out.println("Pick 0-36 to win 35:1");
        System.out.println("Pick a colour to win 1:1");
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
        String c;
        do c = in.next().toUpperCase(); while (!c.equals("RED") && !c.equals("BLACK"));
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
        System.out.println("Final chips: " + chips);
        System.out.println(chips >= 100 ? "You win $" + (chips - 100) : "You lose $" + (100 - chips));
    }
}
