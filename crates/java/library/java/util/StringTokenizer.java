package java.util;

/** Cuts a string at any of a set of characters. */
public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean givesDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f");
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean givesDelimiters) {
        this.text = text.toString();
        this.delimiters = delimiters;
        this.givesDelimiters = givesDelimiters;
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < text.length();
    }

    public String nextToken() {
        position = tokenStart(position);
        if (position == text.length()) {
            throw new NoSuchElementException();
        }
        int start = position;
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    @Override
    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    @Override
    public Object nextElement() {
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < text.length(); at = tokenStart(tokenEnd(at))) {
            count++;
        }
        return count;
    }

    private int tokenStart(int from) {
        return givesDelimiters ? from : runEnd(text, from, delimiters, true);
    }

    private int tokenEnd(int start) {
        int end = runEnd(text, start, delimiters, false);
        return end > start ? end : start + Character.charCount(text.codePointAt(start));
    }

    private static native int runEnd(String text, int from, String delimiters, boolean ofDelimiters);
}
