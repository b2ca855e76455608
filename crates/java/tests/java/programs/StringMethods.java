import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Supplier;

public class StringMethods {
    static void show(Supplier<Object> work) {
        try {
            System.out.println("[" + work.get() + "]");
        } catch (RuntimeException | OutOfMemoryError thrown) {
            System.out.println(thrown);
        }
    }

    public static void main(String[] args) {
        String word = "Mississippi";
        for (int from : new int[] {-3, 0, 3, 10, 11, 40}) {
            System.out.println(word.indexOf('s', from) + " " + word.indexOf("ssi", from) + " " + word.indexOf("", from)
                    + " " + word.lastIndexOf('i', from) + " " + word.lastIndexOf("ss", from) + " "
                    + word.lastIndexOf("", from) + " " + word.startsWith("sis", from));
        }
        show(() -> word.replace("ss", "s") + word.replace("", "-") + word.replace('i', 'o'));
        show(() -> word.compareTo("Miss") + " " + word.compareTo("mist") + " " + word.compareToIgnoreCase("MIST"));
        show(() -> word.hashCode() + " " + word.regionMatches(true, 1, "xISS", 1, 3) + " " + word.endsWith("ppi"));
        show(() -> (word.trim() == word) + " " + (word.substring(0) == word) + " " + (new String(word) == word));
        show(() -> (word.substring(3, 3) == "") + " " + (" ".trim() == "") + " " + (word.repeat(0) == ""));
        show(() -> " \t a b\u2003".trim() + "|" + " \t a b\u2003".strip() + "|" + "  ".stripTrailing() + "|");
        show(() -> "straße ΟΔΟΣ".toUpperCase() + "STRASSE ΟΔΟΣ".toLowerCase() + "é".getBytes().length);
        show(() -> String.join(", ", List.of("a", "b")) + String.join("-", "x", null) + "ab".repeat(3));
        show(() -> "a😀".length() + " " + "a😀".codePointAt(1) + " " + "a😀".indexOf(0x1F600) + "😀".charAt(0));
        show(() -> word.charAt(11));
        show(() -> word.substring(5, 2));
        show(() -> word.substring(12));
        show(() -> new String(new char[2], 1, 5));
        show(() -> word.repeat(-1));
        show(() -> word.repeat(2_000_000_000));

        String[] names = {"bo", "Al", "Cy"};
        Arrays.sort(names, String.CASE_INSENSITIVE_ORDER);
        System.out.println(Arrays.toString(names));

        StringBuilder text = new StringBuilder("deck");
        text.append(1).append('c').append(2.5).append((String) null).append(new char[] {'x', 'y'}).append(true);
        show(() -> text + " " + text.length() + " " + text.capacity());
        show(() -> text.insert(0, 7L).deleteCharAt(1).delete(8, 99).replace(1, 3, "ABC").reverse());
        show(() -> new StringBuffer("a😀b").reverse().append(text, 1, 3).indexOf("a"));
        show(() -> text.charAt(40));
        show(() -> text.insert(40, "x"));
        show(() -> text.delete(3, 1));

        StringTokenizer tokens = new StringTokenizer("1 + 22*(3)", " +*()", true);
        System.out.print(tokens.countTokens());
        while (tokens.hasMoreTokens()) {
            System.out.print("<" + tokens.nextToken() + ">");
        }
        show(() -> tokens.nextToken());

        for (char c : "aZ7 _é٣\u00a0\nß".toCharArray()) {
            System.out.println(Character.isLetter(c) + " " + Character.isDigit(c) + " " + Character.isWhitespace(c)
                    + " " + Character.isUpperCase(c) + " " + (int) Character.toUpperCase(c) + " "
                    + Character.getNumericValue(c) + " " + Character.digit(c, 16));
        }
    }
}
