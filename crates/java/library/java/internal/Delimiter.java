package java.internal;

/** What separates the tokens of a {@code Scanner}. */
public interface Delimiter {
    /** The end of the delimiter that starts at {@code from}, or {@code from} if there is none. */
    int skip(String text, int from);

    /** The end of the token that starts at {@code from}, or -1 if only the end of the input will tell. */
    int tokenEnd(String text, int from, boolean isAllInput);
}
