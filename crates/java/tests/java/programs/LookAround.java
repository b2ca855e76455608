import java.util.*;
import java.util.regex.*;

public class LookAround {
    static final Random RANDOM = new Random(11);

    static String pick(String choices) {
        String[] all = choices.split(" ");
        return all[RANDOM.nextInt(all.length)];
    }

    static String letters() {
        return pick("a b . [ab] \\w \\s") + pick("{1} {1} + +? ++ {1,2} {2}") + pick("a? b* .*? a*+ b?? (?:) (?:)");
    }

    static String part() {
        return switch (RANDOM.nextInt(7)) {
            case 0 -> pick("(?= (?! (?>") + letters() + pick(") |b)");
            case 1 -> pick("(?<= (?<!") + pick("a ab b|aa a{1,2} ^ \\bb (.)") + ")";
            case 2 -> pick("\\1 \\1+ \\1? \\2 (?i:\\1)");
            case 3 -> pick("^ $ \\b \\B (?m:^) (?m:$) \\z");
            case 4 -> "(?=(" + letters() + "))";
            default -> letters();
        };
    }

    static String found(String regex, String text) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        String places = "" + text.matches(regex);
        while (matcher.find()) {
            for (int group = 0; group <= matcher.groupCount(); group++) {
                places += " " + matcher.start(group) + "-" + matcher.end(group);
            }
        }
        return places;
    }

    public static void main(String[] args) {
        String strong = "^(?=.*[0-9])(?=.*[a-z])(?=.*[A-Z])(?!.*\\s).{8,}$";
        System.out.println("Passw0rdx".matches(strong) + " " + "password1".matches(strong));
        System.out.println(Arrays.toString("oneTwoThree".split("(?=[A-Z])")) + Arrays.toString("1+2*é".split("(?<=[+*])|(?=[+*])")));
        System.out.println("1234567".replaceAll("(?<=\\d)(?=(\\d{3})+$)", ",") + " " + "aaabccdd".replaceAll("(.)\\1+", "$1"));
        System.out.println("the The cat".replaceAll("(?i)\\b(?<word>\\w+)\\s+\\k<word>\\b", "${word}") + " " + "aa1".matches("(a)\\11"));
        System.out.println(Arrays.toString("a,\"b,c\",d".split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)")) + "x".repeat(50_000).matches("(?=x).*"));
        for (int round = 0; round < 30; round++) {
            int digest = 0;
            for (int count = 0; count < 40; count++) {
                String regex = "(" + letters() + ")" + part() + part() + pick("(?=) |(?=a)b");
                String text = "";
                for (int length = RANDOM.nextInt(9); length > 0; length--) {
                    text += "aaabbA \n\r".charAt(RANDOM.nextInt(9));
                }
                digest = digest * 31 + found(regex, text).hashCode();
            }
            System.out.println(digest);
        }
    }
}
