import java.util.*;

public class Skipping {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt();
        in.skip("(\r\n|[\n\r\u2028\u2029\u0085])?");
        System.out.println(count + " [" + in.nextLine() + "]");
        System.out.println(in.nextInt() + " [" + in.skip("\\s*").nextLine() + "]");
        try {
            in.skip("\\d");
        } catch (NoSuchElementException none) {
            System.out.println(none);
        }
        System.out.println(in.skip("[a-z]+, ").next() + in.skip("\\R").skip("x?").hasNextLine());
    }
}
