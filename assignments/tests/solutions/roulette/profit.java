import java.util.Scanner;

public class Roulette
{
   public static void main(String[] args)
   {
      Scanner console = new Scanner(System.in);
      int profit = 0; // the player always has 100 + profit chips
      int selection;
      welcome();
      do
      {
         System.out.println("You have " + (100 + profit) + " chips");
         selection = getMenuChoice(console);
         if (selection != 3)
         {
            int wanted = 0;
            String wantedColor = "";
            if (selection == 1)
            {
               wanted = getNumber(console);
            }
            if (selection == 2)
            {
               wantedColor = getColor(console);
            }
            int amount = getBet(console, 100 + profit);
            int pocket = randomBetween(0, 36);
            showSpin(pocket);
            int payout = payout(selection, wanted, wantedColor, pocket) * amount;
            profit += payout;
            System.out.println(payout > 0 ? "You win this one." : "The house takes this one, you lose.");
            System.out.println("New total: " + (100 + profit));
         }
      } while (selection != 3 && profit > -100);
      report(100 + profit);
   }

   public static int randomBetween(int lo, int hi)
   {
      return lo + (int) (Math.random() * (hi - lo + 1));
   }

   // chips gained for each chip bet
   public static int payout(int selection, int wanted, String wantedColor, int pocket)
   {
      if (selection == 1 && wanted == pocket) return 35;
      if (selection == 2 && wantedColor.equals(determineColor(pocket))) return 1;
      return -1;
   }

   public static void showSpin(int pocket)
   {
      System.out.print("Spinning");
      for (int i = 0; i < 5; i++) System.out.print(".");
      System.out.println();
      System.out.println("Out of slots 0-36 the ball chose " + pocket + " [" + determineColor(pocket) + "]");
   }

   public static void welcome()
   {
      System.out.println("R O U L E T T E - welcome");
      System.out.println("Bet type    Payout");
      System.out.println("Number      35:1");
      System.out.println("Color       1:1");
   }

   public static int getMenuChoice(Scanner stdIn)
   {
      System.out.println("(1) Number\n(2) Color\n(3) Cash Out");
      int entry = readNumber(stdIn, "Your move: ");
      while (!inRange(entry, 1, 3)) entry = readNumber(stdIn, "Try again: ");
      return entry;
   }

   public static int getNumber(Scanner stdIn)
   {
      int entry = readNumber(stdIn, "Your number: ");
      while (!inRange(entry, 0, 36)) entry = readNumber(stdIn, "Must be 0-36: ");
      return entry;
   }

   public static int getBet(Scanner stdIn, int chipsNow)
   {
      int entry = readNumber(stdIn, "Your bet: ");
      while (!inRange(entry, 1, chipsNow)) entry = readNumber(stdIn, "Must be 1-" + chipsNow + ": ");
      return entry;
   }

   public static String getColor(Scanner stdIn)
   {
      System.out.print("Your color: ");
      String entry = stdIn.nextLine().trim();
      while (!isColor(entry))
      {
         System.out.print("Must be Red or Black: ");
         entry = stdIn.nextLine().trim();
      }
      if (entry.length() == 3) return "Red";
      return "Black";
   }

   public static boolean isColor(String s)
   {
      return s.equalsIgnoreCase("red") || s.equalsIgnoreCase("black");
   }

   public static boolean inRange(int x, int lo, int hi)
   {
      return x >= lo && x <= hi;
   }

   // -1 means the line was not a number
   public static int readNumber(Scanner stdIn, String prompt)
   {
      System.out.print(prompt);
      String line = stdIn.nextLine().trim();
      if (line.isEmpty() || line.length() > 9) return -1;
      int value = 0;
      for (int i = 0; i < line.length(); i++)
      {
         char ch = line.charAt(i);
         if (ch < '0' || ch > '9') return -1;
         value = value * 10 + (ch - '0');
      }
      return value;
   }

   public static String determineColor(int spinNum)
   {
      boolean even = (spinNum % 2 == 0);
      if (spinNum == 0) return "Green";
      else if (even) return "Red";
      else return "Black";
   }

   public static void report(int chipsNow)
   {
      if (chipsNow == 0)
      {
         System.out.println("You lost all 100 chips.");
      }
      else if (chipsNow < 100)
      {
         System.out.println("You lost " + (100 - chipsNow) + " chips and cash out " + chipsNow + ".");
      }
      else
      {
         System.out.println("You won " + (chipsNow - 100) + " chips and cash out " + chipsNow + ".");
      }
   }
}
