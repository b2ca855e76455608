import java.util.NoSuchElementException;
import java.util.Scanner;

public class ScannerTokens {
    public static void main(String[] args) {
        for (String token : "7 +7 1,234 12,34 0,123 3000000000 1.5 1,000.5e1 .5 5. . NaN 1f TRUE".split(" ")) {
            Scanner scanner = new Scanner(token);
            System.out.println(token + " " + scanner.hasNextInt() + " " + scanner.hasNextLong() + " "
                    + scanner.hasNextBoolean() + " " + (scanner.hasNextDouble() ? scanner.nextDouble() : "no"));
        }

        Scanner lines = new Scanner("1\n  two 3000000000\r\n\nlast");
        System.out.println(lines.nextInt());
        for (int attempt = 0; attempt < 5; attempt++) {
            try {
                System.out.println(lines.nextInt());
            } catch (NoSuchElementException thrown) {
                System.out.println(thrown + " [" + (attempt == 0 ? lines.next() : lines.hasNextLine() ? lines.nextLine() : "") + "]");
            }
        }
        lines.close();
        try {
            lines.hasNext();
        } catch (IllegalStateException thrown) {
            System.out.println(thrown);
        }

        for (String delimiter : new String[] {",", "\\s*,\\s*", "", "[,\n]", "\\Z"}) {
            Scanner fields = new Scanner(",a, b,,c\nd").useDelimiter(delimiter);
            while (fields.hasNext()) {
                System.out.print("<" + fields.next() + ">");
            }
            System.out.println();
        }
    }
}
