import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Scanner;

public class Scores {
    public static void main(String[] args) throws FileNotFoundException {
        try (Scanner in = new Scanner(new File("scores.txt")); PrintWriter out = new PrintWriter("doubled.txt")) {
            while (in.hasNext()) out.printf("%-6s%3d%n", in.next(), 2 * in.nextInt());
        }
        Scanner back = new Scanner(new File("doubled.txt"));
        while (back.hasNextLine()) System.out.println(back.nextLine());
        System.out.println(new File("absent.txt").exists());
    }
}
