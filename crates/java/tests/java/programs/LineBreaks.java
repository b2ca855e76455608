import java.util.Arrays;
import java.util.Scanner;

public class LineBreaks {
    static void show(Object value) {
        System.out.println(("" + value).replace("\r", "\\r").replace("\n", "\\n"));
    }

    public static void main(String[] args) {
        for (String text : new String[] {"", "a\nb\n", "a\r\nb\r\n\r\nc", "a\rb\r\n", "\r\n"}) {
            for (String pattern : new String[] {"\\R", "\\R+", "\\R{2}", "\\R\\n", ",|\\R"}) {
                show(Arrays.toString(text.split(pattern, -1)));
            }
            for (String pattern : new String[] {"b$", "\\Z", "(?m)^", "(?m)$", "(?m)^.$"}) {
                show(text.replaceAll(pattern, "#"));
            }
        }
        show(new Scanner("one\ntwo\n").useDelimiter("\\Z").next());
        new Scanner("a,1\r\nb,2\r\n").useDelimiter(",|\\R").forEachRemaining(LineBreaks::show);
    }
}
