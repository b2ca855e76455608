import java.util.Scanner;

// Throws away the rest of the line after each answer.
public class Roulette {
  public static void welcome() {
    for (int i = 0; i < 30; i++) System.out.print("*");
    System.out.println("\nWelcome to the roulette table");
    System.out.println("Number bets: 35:1");
    System.out.println("Color bets: 1:1");
    for (int i = 0; i < 30; i++) System.out.print("*");
    System.out.println();
  }

  public static int getMenuChoice(Scanner stdIn) {
    int pick = 0;
    System.out.println("What would you like to do?");
    System.out.println("Type 1 to bet on a number, 2 to bet on a color, or 3 to cash out.");
    while (true) {
      if (stdIn.hasNextInt()) pick = stdIn.nextInt();
      stdIn.nextLine();
      if (pick > 0 && pick < 4) break;
      System.out.println("1, 2 or 3 please.");
    }
    return pick;
  }

  public static int getNumber(Scanner stdIn) {
    int lucky = -1;
    System.out.println("What is your lucky number (0-36)?");
    while (true) {
      if (stdIn.hasNextInt()) lucky = stdIn.nextInt();
      stdIn.nextLine();
      if (lucky > -1 && lucky < 37) break;
      System.out.println("0 through 36 please.");
    }
    return lucky;
  }

  public static String getColor(Scanner stdIn) {
    System.out.println("Do you want Red or Black?");
    while (true) {
      String reply = stdIn.nextLine().trim();
      if (reply.equalsIgnoreCase("Black")) {
        return "Black";
      } else if (reply.equalsIgnoreCase("Red")) {
        return "Red";
      }
      System.out.println("Red or Black please.");
    }
  }

  public static int getBet(Scanner stdIn, int chipsNow) {
    int chipsBet = 0;
    System.out.println("How much do you want to bet?");
    while (true) {
      if (stdIn.hasNextInt()) chipsBet = stdIn.nextInt();
      stdIn.nextLine();
      if (chipsBet > 0 && chipsBet <= chipsNow) break;
      System.out.println("1 through " + chipsNow + " please.");
    }
    return chipsBet;
  }

  public static String determineColor(int spinNum) {
    String result;
    if (spinNum != 0 && spinNum % 2 == 0) {
      result = "Red";
    } else if (spinNum % 2 != 0) {
      result = "Black";
    } else {
      result = "Green";
    }
    return result;
  }

  public static void report(int chipsNow) {
    int won = Math.max(0, chipsNow - 100);
    int lost = Math.max(0, 100 - chipsNow);
    if (lost > 0) System.out.println("Unfortunately you lost " + lost + " chips today.");
    else System.out.println("You made " + won + " chips today.");
  }

  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    int money = 100;
    welcome();
    while (money != 0) {
      System.out.println("You hold " + money + " chips.");
      int what = getMenuChoice(scan);
      if (what == 3) {
        report(money);
        return;
      }
      int n = 0, multiplier = 1;
      String c = "";
      if (what == 1) {
        n = getNumber(scan);
        multiplier = 35;
      } else {
        c = getColor(scan);
      }
      int b = getBet(scan, money);
      int s = (int) (Math.random() * 37);
      System.out.println("It landed on " + s + " and the color is " + determineColor(s));
      boolean right;
      if (what == 1) right = n == s;
      else right = c.equals(determineColor(s));
      if (!right) {
        System.out.println("Oh no, you lose.");
        money -= b;
      } else {
        System.out.println("Yes! You win.");
        money += b * multiplier;
      }
    }
    System.out.println("You hold 0 chips, so the game is over.");
    report(money);
  }
}
