import java.util.Scanner;

public class Roulette {
    public static void main(String[] args) {
        Scanner stdIn = new Scanner(System.in);
        int chips = 100;
        int choice = 0;
        welcome();
        while (chips > 0 && choice != 3) {
            System.out.println("[" + chips + " chips]");
            choice = getMenuChoice(stdIn);
            if (choice == 1) {
                int number = getNumber(stdIn);
                int bet = getBet(stdIn, chips);
                int spin = spinWheel();
                if (spin == number) {
                    chips += bet * 35;
                    System.out.println("A winner! The dealer pays you.");
                } else {
                    chips -= bet;
                    System.out.println("Not a winner.");
                }
                System.out.println("You now have " + chips + " chips");
            } else if (choice == 2) {
                String color = getColor(stdIn);
                int wager = getBet(stdIn, chips);
                int landed = spinWheel();
                if (color.equals(determineColor(landed))) {
                    chips += wager;
                    System.out.println("A winner! The dealer pays you.");
                } else {
                    chips -= wager;
                    System.out.println("Not a winner.");
                }
                System.out.println("You now have " + chips + " chips");
            }
        }
        report(chips);
    }

    public static int spinWheel() {
        int n = (int) (Math.random() * 37);
        System.out.println("Color=" + determineColor(n).toUpperCase() + " Slot=" + n);
        return n;
    }

    public static void welcome() {
        System.out.println("############################");
        System.out.println("#   WELCOME TO ROULETTE    #");
        System.out.println("# NUMBER BETS PAYOUT: 35:1 #");
        System.out.println("# COLOR BETS PAYOUT:   1:1 #");
        System.out.println("############################");
    }

    public static int getMenuChoice(Scanner stdIn) {
        System.out.println("1. Pick a number to bet on");
        System.out.println("2. Pick a color to bet on");
        System.out.println("3. Cash out");
        int c;
        do {
            System.out.print("Enter a choice [1-3]: ");
            c = readInt(stdIn);
        } while (c < 1 || c > 3);
        return c;
    }

    public static int getNumber(Scanner stdIn) {
        int num;
        do {
            System.out.print("Enter the number to bet on [0-36]: ");
            num = readInt(stdIn);
        } while (num < 0 || num > 36);
        return num;
    }

    public static String getColor(Scanner stdIn) {
        String s;
        do {
            System.out.print("Enter the color to bet on [Red or Black]: ");
            s = stdIn.next();
        } while (!s.equalsIgnoreCase("Red") && !s.equalsIgnoreCase("Black"));
        return s.equalsIgnoreCase("Red") ? "Red" : "Black";
    }

    public static int getBet(Scanner stdIn, int chipsNow) {
        int b;
        do {
            System.out.print("Enter the number of chips to bet [1-" + chipsNow + "]: ");
            b = readInt(stdIn);
        } while (b < 1 || b > chipsNow);
        return b;
    }

    // gives -1 for anything that is not a whole number
    public static int readInt(Scanner stdIn) {
        if (stdIn.hasNextInt()) {
            return stdIn.nextInt();
        }
        stdIn.next();
        return -1;
    }

    public static String determineColor(int spinNum) {
        if (spinNum == 0) {
            return "Green";
        } else if (spinNum % 2 == 0) {
            return "Red";
        }
        return "Black";
    }

    public static void report(int chipsNow) {
        if (chipsNow >= 100) {
            System.out.println("Profit of " + (chipsNow - 100) + " chips");
        } else {
            System.out.println("Loss of " + (100 - chipsNow) + " chips");
        }
    }
}
