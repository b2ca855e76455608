import java.util.Scanner;

public class Roulette {
    public static void main(String[] args) {
        // Write this last, from the methods below.
    }

    public static void welcome() {
    }

    public static int getMenuChoice(Scanner stdIn) {
        return 0;
    }

    public static int getNumber(Scanner stdIn) {
        return 0;
    }

    public static String getColor(Scanner stdIn) {
        return "";
    }

    public static int getBet(Scanner stdIn, int chipsNow) {
        return 0;
    }

    public static String determineColor(int spinNum) {
        return "";
    }

    public static void report(int chipsNow) {
    }
}
