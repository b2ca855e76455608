package java.internal;

import java.util.regex.Pattern;

/** The delimiter given to {@code useDelimiter}. */
public final class PatternDelimiter implements Delimiter {
    private final Pattern pattern;
    private final boolean mentionsEnd;
    private Search search;

    public PatternDelimiter(Pattern pattern) {
        this.pattern = pattern;
        String unescaped = pattern.pattern().replace("\\\\", "").replace("\\$", "");
        mentionsEnd = unescaped.contains("\\Z") || unescaped.contains("\\z") || unescaped.endsWith("$");
    }

    @Override
    public int skip(String text, int from) {
        int[] match = find(text, from);
        return match != null && match[0] == from ? match[1] : from;
    }

    @Override
    public int tokenEnd(String text, int from, boolean isAllInput) {
        if (mentionsEnd && !isAllInput) {
            return -1;
        }
        int[] match = find(text, from);
        if (match != null && match[1] == from) {
            match = find(text, from + 1);
        }
        return match != null ? match[0] : isAllInput ? text.length() : -1;
    }

    @Override
    public String toString() {
        return pattern.pattern();
    }

    private int[] find(String text, int from) {
        if (search == null || search.text != text) {
            search = new Search(pattern.pattern(), pattern.flags(), text);
        }
        return search.find(from);
    }
}
