import java.util.*;

/* The bet is taken off the table first and given back with the prize on a win. */
public class Roulette {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    int total = 100;
    int round = 1;
    boolean playing = true;
    welcome();
    do {
      System.out.println("Current chips: " + total);
      switch (getMenuChoice(kb)) {
        case 1:
          total = numberRound(kb, total);
          break;
        case 2:
          total = colorRound(kb, total);
          break;
        default:
          playing = false;
      }
      round++;
    } while (playing && total > 0);
    report(total);
    kb.close();
  }

  public static int numberRound(Scanner kb, int chips) {
    int guess = getNumber(kb);
    int bet = getBet(kb, chips);
    chips -= bet;
    boolean hit = spin() == guess;
    if (hit) chips += 36 * bet;
    announce(hit, chips);
    return chips;
  }

  public static int colorRound(Scanner kb, int chips) {
    String guess = getColor(kb);
    int bet = getBet(kb, chips);
    chips -= bet;
    boolean match = determineColor(spin()).equals(guess);
    if (match) chips += 2 * bet;
    announce(match, chips);
    return chips;
  }

  public static int spin() {
    int result = new Random().nextInt(37);
    System.out.println("Number: " + result);
    System.out.println("Color: " + determineColor(result));
    return result;
  }

  public static void announce(boolean won, int chips) {
    System.out.println(won ? "YOU WIN" : "YOU LOSE");
    System.out.println("That leaves you with " + chips + " chips.");
  }

  public static void welcome() {
    System.out.println("Welcome to Roulette");
    System.out.println("Bet types: single number (payout 35:1) or color (payout 1:1)");
    System.out.println("You start with 100 chips. If you lose them all the game ends.");
  }

  public static int getMenuChoice(Scanner stdIn) {
    while (true) {
      System.out.println("[1] Bet on a number\n[2] Bet on a color\n[3] Cash out");
      skipWords(stdIn);
      int option = stdIn.nextInt();
      if (option == 1 || option == 2 || option == 3) return option;
      System.out.println("There is no option " + option + ".");
    }
  }

  public static int getNumber(Scanner stdIn) {
    System.out.println("Pick a slot, 0 to 36:");
    skipWords(stdIn);
    int slot = stdIn.nextInt();
    while (slot < 0 || slot > 36) {
      System.out.println("Not on the wheel. Pick again:");
      skipWords(stdIn);
      slot = stdIn.nextInt();
    }
    return slot;
  }

  public static String getColor(Scanner stdIn) {
    System.out.println("Pick Red or Black:");
    String word = stdIn.next().toUpperCase();
    while (!(word.equals("RED") || word.equals("BLACK"))) {
      System.out.println("Only Red or Black:");
      word = stdIn.next().toUpperCase();
    }
    return word.charAt(0) + word.substring(1).toLowerCase();
  }

  public static int getBet(Scanner stdIn, int chipsNow) {
    System.out.println("Your wager, 1 to " + chipsNow + ":");
    skipWords(stdIn);
    int amount = stdIn.nextInt();
    while (amount <= 0 || amount > chipsNow) {
      System.out.println("You can't bet that. Your wager:");
      skipWords(stdIn);
      amount = stdIn.nextInt();
    }
    return amount;
  }

  public static void skipWords(Scanner stdIn) {
    while (!stdIn.hasNextInt()) {
      System.out.println(stdIn.next() + " is not a whole number.");
    }
  }

  public static String determineColor(int spinNum) {
    return spinNum == 0 ? "Green" : spinNum % 2 == 0 ? "Red" : "Black";
  }

  public static void report(int chipsNow) {
    System.out.println("Total winnings/losses: " + (chipsNow - 100));
  }
}
