import java.util.Random;
import java.util.Scanner;

/** The roulette assignment. An argument, if there is one, seeds the wheel. */
public class Roulette {
    static final int STARTING_CHIPS = 100;
    static final int NUMBER_BET = 1, CASH_OUT = 3;

    public static void main(String[] args) {
        Scanner stdIn = new Scanner(System.in);
        Random wheel = args.length > 0 ? new Random(Long.parseLong(args[0])) : new Random();
        int chipsNow = STARTING_CHIPS;
        welcome();
        System.out.println("You have " + chipsNow + " chips");

        while (chipsNow > 0) {
            int choice = getMenuChoice(stdIn);
            if (choice == CASH_OUT) break;
            int number = choice == NUMBER_BET ? getNumber(stdIn) : -1;
            String color = choice == NUMBER_BET ? "" : getColor(stdIn);
            int bet = getBet(stdIn, chipsNow);

            int spinNum = wheel.nextInt(37);
            System.out.println("\nSpinning the wheel ...");
            System.out.println("Spin number: " + spinNum);
            System.out.println("Spin color : " + determineColor(spinNum));
            if (number == spinNum || color.equals(determineColor(spinNum))) {
                chipsNow += choice == NUMBER_BET ? 35 * bet : bet;
                System.out.println("\nCongrats, you won!");
            } else {
                chipsNow -= bet;
                System.out.println("\nSorry, you lost");
            }
            System.out.println("You now have " + chipsNow + " chips");
        }
        report(chipsNow);
    }

    public static void welcome() {
        System.out.println("############################");
        System.out.println("#   WELCOME TO ROULETTE    #");
        System.out.println("############################");
        System.out.println("# NUMBER BETS PAYOUT: 35:1 #");
        System.out.println("# COLOR BETS PAYOUT:   1:1 #");
        System.out.println("############################\n");
    }

    public static int getMenuChoice(Scanner stdIn) {
        System.out.println("\n1. Pick a number to bet on\n2. Pick a color to bet on\n3. Cash out\n");
        return getInRange(stdIn, "Enter a choice", 1, 3);
    }

    public static int getNumber(Scanner stdIn) {
        return getInRange(stdIn, "Enter the number to bet on", 0, 36);
    }

    public static String getColor(Scanner stdIn) {
        while (true) {
            System.out.print("Enter the color to bet on [Red or Black]: ");
            String color = stdIn.next();
            if (color.equalsIgnoreCase("Red")) return "Red";
            if (color.equalsIgnoreCase("Black")) return "Black";
        }
    }

    public static int getBet(Scanner stdIn, int chipsNow) {
        return getInRange(stdIn, "Enter the number of chips to bet", 1, chipsNow);
    }

    public static String determineColor(int spinNum) {
        if (spinNum == 0) return "Green";
        return spinNum % 2 == 0 ? "Red" : "Black";
    }

    public static void report(int chipsNow) {
        int change = chipsNow - STARTING_CHIPS;
        System.out.printf("Thanks for playing, you %s a total of %d chips%n", change < 0 ? "lost" : "won", Math.abs(change));
    }

    static int getInRange(Scanner stdIn, String prompt, int low, int high) {
        while (true) {
            System.out.print(prompt + " [" + low + "-" + high + "]: ");
            if (stdIn.hasNextInt()) {
                int value = stdIn.nextInt();
                if (value >= low && value <= high) return value;
            } else {
                stdIn.next();
            }
        }
    }
}
