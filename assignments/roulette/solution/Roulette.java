import java.util.Scanner;

public class Roulette {
    private static final int FIRST_CHIPS = 100;
    private static final int NUMBER_BET = 1;
    private static final int CASH_OUT = 3;

    public static void main(String[] args) {
        Scanner stdIn = new Scanner(System.in);
        int chips = FIRST_CHIPS;
        welcome();
        while (chips > 0) {
            int choice = getMenuChoice(stdIn);
            if (choice == CASH_OUT) {
                break;
            }
            int number = -1;
            String color = "";
            if (choice == NUMBER_BET) {
                number = getNumber(stdIn);
            } else {
                color = getColor(stdIn);
            }
            int bet = getBet(stdIn, chips);

            int spin = (int) (Math.random() * 37);
            String spinColor = determineColor(spin);
            System.out.println("The ball lands on " + spin + ", " + spinColor + ".");
            if (spin == number) {
                chips += 35 * bet;
                System.out.println("You won!");
            } else if (spinColor.equals(color)) {
                chips += bet;
                System.out.println("You won!");
            } else {
                chips -= bet;
                System.out.println("You lost.");
            }
            System.out.println("You have " + chips + " chips.");
        }
        report(chips);
    }

    public static void welcome() {
        System.out.println("Welcome to roulette.");
        System.out.println("A number pays 35:1.");
        System.out.println("A color pays 1:1.");
    }

    public static int getMenuChoice(Scanner stdIn) {
        System.out.println("1. Bet on a number");
        System.out.println("2. Bet on a color");
        System.out.println("3. Cash out");
        return ask(stdIn, "Choice", 1, 3);
    }

    public static int getNumber(Scanner stdIn) {
        return ask(stdIn, "Number", 0, 36);
    }

    public static String getColor(Scanner stdIn) {
        String color;
        do {
            System.out.print("Red or Black: ");
            color = stdIn.next();
        } while (!color.equalsIgnoreCase("Red") && !color.equalsIgnoreCase("Black"));
        return color.equalsIgnoreCase("Red") ? "Red" : "Black";
    }

    public static int getBet(Scanner stdIn, int chipsNow) {
        return ask(stdIn, "Stake", 1, chipsNow);
    }

    public static String determineColor(int spinNum) {
        if (spinNum == 0) {
            return "Green";
        }
        return spinNum % 2 == 0 ? "Red" : "Black";
    }

    public static void report(int chipsNow) {
        if (chipsNow >= FIRST_CHIPS) {
            System.out.println("In all, you won " + (chipsNow - FIRST_CHIPS) + " chips.");
        } else {
            System.out.println("In all, you lost " + (FIRST_CHIPS - chipsNow) + " chips.");
        }
    }

    private static int ask(Scanner stdIn, String what, int least, int most) {
        int answer;
        do {
            System.out.print(what + " [" + least + "-" + most + "]: ");
            answer = stdIn.nextInt();
        } while (answer < least || answer > most);
        return answer;
    }
}
