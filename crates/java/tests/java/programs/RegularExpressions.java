import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class RegularExpressions {
    public static void main(String[] args) {
        for (String regex : new String[] {",", "", "\\s*,\\s*", "[^a-z]+", ".", "|", "\\b", "x"}) {
            for (int limit : new int[] {0, 2, -1}) {
                System.out.print(Arrays.toString(",ab , c,,".split(regex, limit)));
            }
            System.out.println("".split(regex).length);
        }
        for (String regex : new String[] {"\\d{3}-\\d+", "(?i)[a-z&&[^aeiou]]+", "\\p{L}+", "^.*$", "a|ab", "\\Qa.\\E"}) {
            for (String text : new String[] {"555-12", "RhyThm", "café", "ab", "ab\n", "a."}) {
                System.out.print(text.matches(regex) ? 'y' : 'n');
            }
            System.out.println();
        }
        System.out.println("Ada Lovelace".replaceAll("(\\w+) (?<last>\\w+)", "${last}, $1 \\$"));
        System.out.println("baaac".replaceAll("a*", "-") + " " + "é1é22".replaceFirst("\\d+?", "<$0>"));
        System.out.println("a😀".split("").length + " " + "😀b".replaceAll(".", "x"));
        System.out.print("end  \n".replaceAll(" +$", "!"));

        Matcher matcher = Pattern.compile("(\\d+)(px)?").matcher("ü 12px, 7");
        while (matcher.find()) {
            System.out.println(matcher.group(1) + " " + matcher.group(2) + " " + matcher.start() + " " + matcher.end());
        }
        System.out.println("a,".repeat(1500).split(",").length + " " + "a1".repeat(1500).split("\\d").length);

        for (String regex : new String[] {"*", "(a", "a)", "[a", "a{", "[z-a]", "\\"}) {
            try {
                "text".split(regex);
            } catch (IllegalArgumentException thrown) {
                System.out.println(thrown);
            }
        }
        for (String replacement : new String[] {"$", "$2", "\\"}) {
            try {
                "text".replaceAll("t", replacement);
            } catch (RuntimeException thrown) {
                System.out.println(thrown);
            }
        }
    }
}
