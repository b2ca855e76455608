import java.util.Scanner;

// nextInt leaves the end of its line unread, and nextLine takes that.
public class NextInt {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many chips? ");
        int chips = in.nextInt();
        System.out.print("On which color? ");
        String color = in.nextLine();
        System.out.println(chips + " chips on [" + color + "]");
    }
}
