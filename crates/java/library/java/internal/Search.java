package java.internal;

/**
 * A regular expression at work on one text. A match is the start and end of each group in turn, with -1 for a
 * group that took no part. Matches are fetched many at a time, since each fetch reads the whole text.
 */
public final class Search {
    public final String text;

    private final String regex;
    private final int flags;
    private final int matchSize;

    private int[] fetched = {};
    private int cursor;

    /** No match starts between here and the one at the cursor. */
    private int clearFrom;

    public Search(String regex, int flags, String text) {
        this.regex = regex;
        this.flags = flags;
        this.text = text;
        matchSize = 2 * (groupCount(regex, flags) + 1);
    }

    /** Null for a well-formed expression, and otherwise an index, a space and what is wrong there. */
    public static native String fault(String regex, int flags);

    public static native int groupCount(String regex, int flags);

    /** The number of a named group, or -1. */
    public static native int groupNamed(String regex, int flags, String name);

    /** Where the search for the next match starts, so that an empty one is not found twice. */
    public static int after(int[] match) {
        return match[0] == match[1] ? match[1] + 1 : match[1];
    }

    /** The first match that starts at {@code from} or later, or null. */
    public int[] find(int from) {
        if (from > text.length()) {
            return null;
        }
        while (cursor < fetched.length && fetched[cursor] < from) {
            clearFrom = Math.max(fetched[cursor + 1], fetched[cursor] + 1);
            cursor += matchSize;
        }
        if (cursor == fetched.length || from < clearFrom) {
            fetched = fetch(regex, flags, text, from);
            cursor = 0;
            clearFrom = from;
        }
        if (fetched.length == 0) {
            return null;
        }
        int[] match = new int[matchSize];
        System.arraycopy(fetched, cursor, match, 0, matchSize);
        return match;
    }

    /** The match that covers all of the text, or null. */
    public int[] matchWhole() {
        int[] match = fetchWhole(regex, flags, text);
        return match.length == 0 ? null : match;
    }

    private static native int[] fetch(String regex, int flags, String text, int from);

    private static native int[] fetchWhole(String regex, int flags, String text);
}
