import java.util.Scanner;
import java.util.Random;

// On bad input each method just calls itself again.
public class Roulette {
	static int chips;

	public static void main(String[] args) {
		Scanner stdIn = new Scanner(System.in);
		chips = 100;
		welcome();
		boolean more = true;
		while (more) {
			more = playRound(stdIn);
		}
		report(chips);
	}

	public static boolean playRound(Scanner stdIn) {
		System.out.println("\nChip count = " + chips);
		int kind = getMenuChoice(stdIn);
		if (kind == 3) return false;
		String call = (kind == 1) ? "" + getNumber(stdIn) : getColor(stdIn);
		int bet = getBet(stdIn, chips);
		int num = new Random().nextInt(37);
		String col = determineColor(num);
		System.out.println("Spun: " + num + ", " + col);
		if (call.equals("" + num)) {
			settle(bet * 35);
		} else if (call.equals(col)) {
			settle(bet);
		} else {
			settle(-bet);
		}
		return chips > 0;
	}

	public static void settle(int amount) {
		chips += amount;
		if (amount > 0) System.out.println("Win! +" + amount);
		else System.out.println("Loss! " + amount);
	}

	public static void welcome() {
		System.out.println("Welcome to Java Roulette!");
		System.out.println("Pick the exact number: pays 35:1");
		System.out.println("Pick the color, red or black: pays 1:1");
	}

	public static int next(Scanner stdIn) {
		while (!stdIn.hasNextInt()) {
			stdIn.next();
			System.out.print("Digits only: ");
		}
		return stdIn.nextInt();
	}

	public static int getMenuChoice(Scanner stdIn) {
		System.out.print("MENU\n 1: number bet\n 2: color bet\n 3: cash out\nChoice: ");
		int m = next(stdIn);
		if (m >= 1 && m <= 3) return m;
		return getMenuChoice(stdIn);
	}

	public static int getNumber(Scanner stdIn) {
		System.out.print("Number from 0 to 36: ");
		int n = next(stdIn);
		if (n < 0 || n > 36) n = getNumber(stdIn);
		return n;
	}

	public static String getColor(Scanner stdIn) {
		System.out.print("Color, red or black: ");
		switch (stdIn.next().toLowerCase()) {
			case "red":
				return "Red";
			case "black":
				return "Black";
			default:
				return getColor(stdIn);
		}
	}

	public static int getBet(Scanner stdIn, int chipsNow) {
		System.out.print("Chips to bet, up to " + chipsNow + ": ");
		int b = next(stdIn);
		if (b < 1) return getBet(stdIn, chipsNow);
		if (b > chipsNow) return getBet(stdIn, chipsNow);
		return b;
	}

	public static String determineColor(int spinNum) {
		if (spinNum < 1) return "Green";
		return (spinNum % 2 == 0) ? "Red" : "Black";
	}

	public static void report(int chipsNow) {
		int diff = chipsNow - 100;
		if (diff < 0) System.out.println("Goodbye. Total lost: " + Math.abs(diff));
		else System.out.println("Goodbye. Total won: " + diff);
	}
}
