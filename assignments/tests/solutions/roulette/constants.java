import java.util.Random;
import java.util.Scanner;

/** Roulette with named constants. */
public class Roulette {
   private static final int NUMBER_BET = 1, COLOR_BET = 2, CASH_OUT = 3;
   private static final int STARTING_CHIPS = 100;
   private static final int TOP_SLOT = 36;
   private static final Random WHEEL = new Random();

   public static void main(String[] args) {
      Scanner input = new Scanner(System.in);
      welcome();
      int purse = STARTING_CHIPS;
      int wins = 0, losses = 0;
      for (;;) {
         System.out.println("Chips available: " + purse);
         int action = getMenuChoice(input);
         if (action == CASH_OUT) {
            break;
         }
         int target = action == NUMBER_BET ? getNumber(input) : -1;
         String shade = action == COLOR_BET ? getColor(input) : null;
         int risk = getBet(input, purse);
         int ball = WHEEL.nextInt(TOP_SLOT + 1);
         System.out.printf("Winning number: %d%nWinning color: %s%n", ball, determineColor(ball));
         boolean success = action == NUMBER_BET ? ball == target : determineColor(ball).equals(shade);
         if (success) {
            purse += risk * odds(action);
            wins++;
            System.out.println("You won this bet.");
         } else {
            purse -= risk;
            losses++;
            System.out.println("You lost this bet.");
         }
         if (purse < 1) {
            System.out.println("0 chips left. Game over.");
            break;
         }
      }
      report(purse);
   }

   private static int odds(int action) {
      return action == NUMBER_BET ? 35 : 1;
   }

   public static void welcome() {
      System.out.println("Welcome! There are two ways to bet:");
      System.out.println("  on a number, paying " + odds(NUMBER_BET) + ":1");
      System.out.println("  on a color, paying " + odds(COLOR_BET) + ":1");
   }

   private static int readInRange(Scanner stdIn, String label, int min, int max) {
      int value = 0;
      boolean ok = false;
      while (!ok) {
         System.out.print(label + " (" + min + "-" + max + "): ");
         if (stdIn.hasNextInt()) {
            value = stdIn.nextInt();
            ok = min <= value && value <= max;
         } else {
            stdIn.next();
         }
      }
      return value;
   }

   public static int getMenuChoice(Scanner stdIn) {
      System.out.println("1 - number\n2 - color\n3 - cash out");
      return readInRange(stdIn, "Selection", NUMBER_BET, CASH_OUT);
   }

   public static int getNumber(Scanner stdIn) {
      return readInRange(stdIn, "Number", 0, TOP_SLOT);
   }

   public static int getBet(Scanner stdIn, int chipsNow) {
      return readInRange(stdIn, "Bet", 1, chipsNow);
   }

   public static String getColor(Scanner stdIn) {
      String entry;
      boolean ok;
      do {
         System.out.print("Color (Red/Black): ");
         entry = stdIn.next();
         entry = entry.substring(0, 1).toUpperCase() + entry.substring(1).toLowerCase();
         ok = entry.equals("Red") || entry.equals("Black");
      } while (!ok);
      return entry;
   }

   public static String determineColor(int spinNum) {
      if (spinNum == 0) {
         return "Green";
      }
      switch (spinNum % 2) {
         case 0:
            return "Red";
         default:
            return "Black";
      }
   }

   public static void report(int chipsNow) {
      int gap = Math.abs(chipsNow - STARTING_CHIPS);
      String verb = chipsNow >= STARTING_CHIPS ? "won" : "lost";
      System.out.println("Final chips: " + chipsNow + ". You " + verb + " " + gap + ".");
   }
}
