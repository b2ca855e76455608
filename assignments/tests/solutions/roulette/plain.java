import java.util.Scanner;

public class Roulette {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int chips = 100;
        welcome();
        while (chips > 0) {
            int choice = getMenuChoice(in);
            if (choice == 3) break;
            int number = choice == 1 ? getNumber(in) : -1;
            String color = choice == 2 ? getColor(in) : "";
            int bet = getBet(in, chips);
            int spin = (int) (Math.random() * 37);
            System.out.println("Spin " + spin + " " + determineColor(spin));
            int gain = -bet;
            if (spin == number) gain = 35 * bet;
            else if (color.equalsIgnoreCase(determineColor(spin))) gain = bet;
            chips += gain;
            System.out.println((gain > 0 ? "You won." : "You lost.") + " You have " + chips);
        }
        report(chips);
    }

    public static void welcome() {
        System.out.println("Numbers pay 35:1. Colors pay 1:1.");
    }

    public static int getMenuChoice(Scanner in) {
        int choice;
        do {
            System.out.print("1 number, 2 color, 3 cash out: ");
            choice = in.nextInt();
        } while (choice < 1 || choice > 3);
        return choice;
    }

    public static int getNumber(Scanner in) {
        System.out.print("Which number? ");
        int number = in.nextInt();
        while (number < 0 || number > 36) number = in.nextInt();
        return number;
    }

    public static String getColor(Scanner in) {
        System.out.print("Red or black? ");
        String color = in.next();
        while (!color.equalsIgnoreCase("red") && !color.equalsIgnoreCase("black")) color = in.next();
        return color;
    }

    public static int getBet(Scanner in, int chipsNow) {
        System.out.print("How many chips? ");
        int bet = in.nextInt();
        while (bet < 1 || bet > chipsNow) bet = in.nextInt();
        return bet;
    }

    public static String determineColor(int spinNum) {
        if (spinNum == 0) return "Green";
        return spinNum % 2 == 0 ? "Red" : "Black";
    }

    public static void report(int chipsNow) {
        if (chipsNow >= 100) System.out.println("You won " + (chipsNow - 100));
        else System.out.println("You lost " + (100 - chipsNow));
    }
}
