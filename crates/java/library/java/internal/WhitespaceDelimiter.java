package java.internal;

/** The usual delimiter, which needs no regular expression. */
public final class WhitespaceDelimiter implements Delimiter {
    @Override
    public int skip(String text, int from) {
        return runEnd(text, from, true);
    }

    @Override
    public int tokenEnd(String text, int from, boolean isAllInput) {
        int end = runEnd(text, from, false);
        return end < text.length() || isAllInput ? end : -1;
    }

    @Override
    public String toString() {
        return "\\p{javaWhitespace}+";
    }

    private static native int runEnd(String text, int from, boolean ofWhitespace);
}
