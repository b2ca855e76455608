import java.util.Random;
import java.util.Scanner;

// Roulette game. Reads a whole line at a time.
public class RouletteGame
{
  static final int START = 100;

  public static void welcome()
  {
    System.out.println("~~ Lucky 7 Roulette ~~ Welcome!");
    System.out.println("Number bet ...... 35:1");
    System.out.println("Color bet ....... 1:1");
  }

  // keeps asking until the line is a whole number from low to high
  public static int ask(Scanner in, String prompt, int low, int high)
  {
    while (true)
    {
      System.out.print(prompt);
      Scanner line = new Scanner(in.nextLine());
      if (line.hasNextInt())
      {
        int value = line.nextInt();
        if (value >= low && value <= high)
        {
          return value;
        }
      }
      System.out.println("Invalid! Use " + low + " to " + high + ".");
    }
  }

  public static int getMenuChoice(Scanner stdIn)
  {
    System.out.println("1) Number bet   2) Color bet   3) Cash out");
    return ask(stdIn, "> ", 1, 3);
  }

  public static int getNumber(Scanner stdIn)
  {
    return ask(stdIn, "Which number? ", 0, 36);
  }

  public static String getColor(Scanner stdIn)
  {
    while (true)
    {
      System.out.print("Red or Black? ");
      String answer = stdIn.nextLine().trim().toLowerCase();
      if (answer.equals("red")) return "Red";
      if (answer.equals("black")) return "Black";
      System.out.println("Please type one of the two colors.");
    }
  }

  public static int getBet(Scanner stdIn, int chipsNow)
  {
    return ask(stdIn, "How many chips (you have " + chipsNow + ")? ", 1, chipsNow);
  }

  public static String determineColor(int spinNum)
  {
    if (spinNum % 2 == 1) return "Black";
    if (spinNum > 0) return "Red";
    return "Green";
  }

  public static void report(int chipsNow)
  {
    int net = chipsNow - START;
    System.out.println("You started with " + START + " chips and finished with " + chipsNow + ".");
    if (net > 0)
    {
      System.out.println("You gained " + net + " chips!");
    }
    else if (net < 0)
    {
      System.out.println("You lost " + -net + " chips. Hope you win next time!");
    }
    else
    {
      System.out.println("You neither won nor lost any chips.");
    }
  }

  public static void main(String[] args)
  {
    Scanner stdIn = new Scanner(System.in);
    Random wheel = new Random();
    int bank = START;
    welcome();
    while (bank > 0)
    {
      int type = getMenuChoice(stdIn);
      if (type == 3) break;
      int myNumber = -1;
      String myColor = "";
      if (type == 1) myNumber = getNumber(stdIn);
      else myColor = getColor(stdIn);
      int stake = getBet(stdIn, bank);
      int slot = wheel.nextInt(0, 37);
      String slotColor = determineColor(slot);
      System.out.println("You picked " + (type == 1 ? "" + myNumber : myColor) + " and the wheel shows " + slot + " " + slotColor);
      if (slot == myNumber || slotColor.equals(myColor))
      {
        int prize = type == 1 ? stake * 35 : stake;
        bank = bank + prize;
        System.out.println("Congratulations, your bet wins!");
      }
      else
      {
        bank = bank - stake;
        System.out.println("Unlucky, you didn't win.");
      }
      System.out.println("Balance: " + bank);
    }
    if (bank == 0) System.out.println("You are out of chips.");
    report(bank);
  }
}
