import java.util.InputMismatchException;
import java.util.Scanner;

public class TypedInput {
    static int askWithANewScanner() {
        return new Scanner(System.in).nextInt();
    }

    public static void main(String[] args) {
        System.out.println(askWithANewScanner() + askWithANewScanner());
        Scanner in = new Scanner(System.in);
        int age = in.nextInt();
        System.out.println(age + " [" + in.nextLine() + "] [" + in.nextLine() + "]");
        try {
            in.nextInt();
        } catch (InputMismatchException e) {
            System.out.println("still there: " + in.next());
        }
        while (in.hasNextDouble()) System.out.println(in.nextDouble());
        in.next();
    }
}
