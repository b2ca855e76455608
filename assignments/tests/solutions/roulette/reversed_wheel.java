import java.util.Scanner;

public class Roulette
{
	public static void main(String[] args)
	{
		Scanner stdIn = new Scanner(System.in);
		int chipsNow = 100;
		welcome();
		System.out.println("You have " + chipsNow + " chips");
		int menu = getMenuChoice(stdIn);
		while (menu != 3)
		{
			int pickedNum = 0;
			String pickedColor = "none";
			if (menu == 1)
			{
				pickedNum = getNumber(stdIn);
			}
			else
			{
				pickedColor = getColor(stdIn);
			}
			int bet = getBet(stdIn, chipsNow);
			int spinNum = 36 - (int) (Math.random() * 37);
			String spinColor = determineColor(spinNum);
			System.out.println("Spinning the wheel ...");
			System.out.println("Spin number: " + spinNum);
			System.out.println("Spin color: " + spinColor);
			int change = -bet;
			if (menu == 1 && pickedNum == spinNum) change = 35 * bet;
			if (menu == 2 && pickedColor.equals(spinColor)) change = bet;
			chipsNow += change;
			if (change > 0)
			{
				System.out.println("You won! Chips went from " + (chipsNow - change) + " to " + chipsNow);
			}
			else
			{
				System.out.println("You lost! Chips went from " + (chipsNow - change) + " to " + chipsNow);
			}
			System.out.println("You now have " + chipsNow + " chips");
			if (chipsNow == 0)
			{
				menu = 3; // broke, so leave
			}
			else
			{
				menu = getMenuChoice(stdIn);
			}
		}
		report(chipsNow);
	}

	public static void welcome()
	{
		System.out.println("WELCOME TO ROULETTE\nNUMBER BETS PAYOUT: 35:1\nCOLOR BETS PAYOUT: 1:1\n");
	}

	public static int getMenuChoice(Scanner stdIn)
	{
		System.out.println("1. Pick a number to bet on\n2. Pick a color to bet on\n3. Cash out");
		String typed = "";
		while (!typed.equals("1") && !typed.equals("2") && !typed.equals("3"))
		{
			System.out.print("Enter a choice [1-3]: ");
			typed = stdIn.next();
		}
		return Integer.parseInt(typed);
	}

	// turns digits into a number, or -1 if it is not all digits
	public static int toNumber(String text)
	{
		if (text.length() > 9) return -1;
		for (int i = 0; i < text.length(); i++)
		{
			if (!Character.isDigit(text.charAt(i))) return -1;
		}
		return Integer.parseInt(text);
	}

	public static int getNumber(Scanner stdIn)
	{
		int number = -1;
		while (number == -1 || number >= 37)
		{
			System.out.print("Enter the number to bet on [0-36]: ");
			number = toNumber(stdIn.next());
		}
		return number;
	}

	public static String getColor(Scanner stdIn)
	{
		String color = "";
		while (color.isEmpty())
		{
			System.out.print("Enter the color to bet on [Red or Black]: ");
			String typed = stdIn.next();
			if (typed.equalsIgnoreCase("red")) color = "Red";
			if (typed.equalsIgnoreCase("black")) color = "Black";
		}
		return color;
	}

	public static int getBet(Scanner stdIn, int chipsNow)
	{
		int bet = 0;
		while (bet < 1 || bet > chipsNow)
		{
			System.out.print("Enter the number of chips to bet [1-" + chipsNow + "]: ");
			bet = toNumber(stdIn.next());
		}
		return bet;
	}

	public static String determineColor(int spinNum)
	{
		String color = "Black";
		if (spinNum % 2 == 0) color = "Red";
		if (spinNum == 0) color = "Green";
		return color;
	}

	public static void report(int chipsNow)
	{
		System.out.print("Thanks for playing, ");
		if (chipsNow > 100)
		{
			System.out.println("you won a total of " + (chipsNow - 100) + " chips");
		}
		else if (chipsNow == 100)
		{
			System.out.println("you still have the same 100 chips you came with");
		}
		else
		{
			System.out.println("you lost a total of " + (100 - chipsNow) + " chips");
		}
	}
}
