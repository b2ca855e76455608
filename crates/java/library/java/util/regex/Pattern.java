package java.util.regex;

import java.internal.Search;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A regular expression that is known to be well formed. */
public final class Pattern implements Serializable {
    public static final int CASE_INSENSITIVE = 2;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;

    private final String regex;
    private final int flags;

    private Pattern(String regex, int flags) {
        this.regex = regex;
        this.flags = flags;
    }

    public static Pattern compile(String regex) {
        return compile(regex, 0);
    }

    public static Pattern compile(String regex, int flags) {
        String fault = Search.fault(regex, flags);
        if (fault != null) {
            int space = fault.indexOf(' ');
            throw new PatternSyntaxException(
                    fault.substring(space + 1), regex, Integer.parseInt(fault.substring(0, space)));
        }
        return new Pattern(regex, flags);
    }

    public static boolean matches(String regex, CharSequence text) {
        return compile(regex).search(text).matchWhole() != null;
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public String pattern() {
        return regex;
    }

    public int flags() {
        return flags;
    }

    public Matcher matcher(CharSequence text) {
        return new Matcher(this, text);
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence input, int limit) {
        Search search = search(input);
        String text = search.text;
        String[] parts = new String[8];
        int count = 0;
        int start = 0;
        for (int[] match = search.find(0); match != null && count + 1 != limit;
                match = search.find(Search.after(match))) {
            // An empty match at the very start cuts nothing off.
            if (match[1] > 0) {
                parts[count++] = text.substring(start, match[0]);
                start = match[1];
                if (count == parts.length) {
                    parts = resized(parts, 2 * count);
                }
            }
        }
        parts[count++] = text.substring(start);
        while (limit == 0 && start > 0 && count > 0 && parts[count - 1].isEmpty()) {
            count--;
        }
        return resized(parts, count);
    }

    @Override
    public String toString() {
        return regex;
    }

    Search search(CharSequence text) {
        return new Search(regex, flags, text.toString());
    }

    /** The filter hides the size, which the JDK does not know ahead. */
    public Stream<String> splitAsStream(CharSequence text) {
        return Arrays.stream(split(text)).filter(part -> true);
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    private static String[] resized(String[] parts, int length) {
        String[] resized = new String[length];
        System.arraycopy(parts, 0, resized, 0, Math.min(length, parts.length));
        return resized;
    }
}
