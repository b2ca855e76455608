package java.util.regex;

import java.internal.Search;
import java.internal.Sources;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the matches of a pattern in a text, one after another. */
public final class Matcher implements MatchResult {
    private final Pattern pattern;
    private CharSequence input;
    private Search search;

    /** The latest match, or null. */
    private int[] match;

    private int searchFrom;

    /** How much of the text has been passed on by {@code appendReplacement}. */
    private int appended;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        reset(input);
    }

    private Matcher(Matcher original) {
        pattern = original.pattern;
        search = original.search;
        match = original.match;
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher reset() {
        return reset(input);
    }

    public Matcher reset(CharSequence input) {
        this.input = input;
        search = pattern.search(input);
        match = null;
        searchFrom = 0;
        appended = 0;
        return this;
    }

    public boolean matches() {
        return accept(search.matchWhole());
    }

    public boolean lookingAt() {
        int[] first = search.find(0);
        return accept(first != null && first[0] == 0 ? first : null);
    }

    public boolean find() {
        return accept(search.find(searchFrom));
    }

    public boolean find(int from) {
        if (from < 0 || from > input.length()) {
            throw new IndexOutOfBoundsException("Illegal start index");
        }
        reset();
        return accept(search.find(from));
    }

    public int groupCount() {
        return Search.groupCount(pattern.pattern(), pattern.flags());
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        return start(group) < 0 ? null : search.text.substring(start(group), end(group));
    }

    public String group(String name) {
        requireMatch();
        return group(numberOf(name, "<" + name + ">"));
    }

    public int start() {
        return start(0);
    }

    public int start(int group) {
        requireGroup(group);
        return match[2 * group];
    }

    public int end() {
        return end(0);
    }

    public int end(int group) {
        requireGroup(group);
        return match[2 * group + 1];
    }

    public String replaceAll(String replacement) {
        return replace(found -> replacement, true);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(replacer, true);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replace(replacer, false);
    }

    public MatchResult toMatchResult() {
        return new Matcher(this);
    }

    public Stream<MatchResult> results() {
        return Sources.untilNull(() -> find() ? toMatchResult() : null);
    }

    public String replaceFirst(String replacement) {
        return replace(found -> replacement, false);
    }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        out.append(throughMatch(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        out.append(throughMatch(replacement));
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(search.text.substring(appended));
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(search.text.substring(appended));
    }

    @Override
    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=0," + search.text.length() + " lastmatch="
                + (match == null ? "" : group()) + "]";
    }

    private boolean accept(int[] found) {
        match = found;
        if (found != null) {
            searchFrom = Search.after(found);
        }
        return found != null;
    }

    private String replace(Function<MatchResult, String> replacer, boolean all) {
        reset();
        if (!find()) {
            return search.text;
        }
        StringBuilder out = new StringBuilder();
        do {
            appendReplacement(out, replacer.apply(this));
        } while (all && find());
        return appendTail(out).toString();
    }

    /** The text since the last match, and then what replaces this one. */
    private String throughMatch(String replacement) {
        String before = search.text.substring(appended, start());
        boolean isPlain = replacement.indexOf('$') < 0 && replacement.indexOf('\\') < 0;
        String text = before + (isPlain ? replacement : expand(replacement));
        appended = end();
        return text;
    }

    private String expand(String replacement) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at < replacement.length()) {
            char next = replacement.charAt(at++);
            if (next != '\\' && next != '$') {
                out.append(next);
            } else if (at == replacement.length()) {
                throw new IllegalArgumentException(next == '$'
                        ? "Illegal group reference: group index is missing"
                        : "character to be escaped is missing");
            } else if (next == '\\') {
                out.append(replacement.charAt(at++));
            } else if (replacement.charAt(at) == '{') {
                at = expandName(replacement, at + 1, out);
            } else {
                at = expandNumber(replacement, at, out);
            }
        }
        return out.toString();
    }

    private int expandName(String replacement, int start, StringBuilder out) {
        int end = start;
        while (digitAt(replacement, end, Character.MAX_RADIX) >= 0) {
            end++;
        }
        if (end == start) {
            throw new IllegalArgumentException("named capturing group has 0 length name");
        }
        if (!replacement.startsWith("}", end)) {
            throw new IllegalArgumentException("named capturing group is missing trailing '}'");
        }
        String name = replacement.substring(start, end);
        if (digitAt(name, 0, 10) >= 0) {
            throw new IllegalArgumentException("capturing group name {" + name + "} starts with digit character");
        }
        appendGroup(numberOf(name, "{" + name + "}"), out);
        return end + 1;
    }

    /** Takes as many digits as still name a group. */
    private int expandNumber(String replacement, int at, StringBuilder out) {
        int group = digitAt(replacement, at++, 10);
        if (group < 0) {
            throw new IllegalArgumentException("Illegal group reference");
        }
        while (digitAt(replacement, at, 10) >= 0 && group * 10 + digitAt(replacement, at, 10) <= groupCount()) {
            group = group * 10 + digitAt(replacement, at++, 10);
        }
        appendGroup(group, out);
        return at;
    }

    private void appendGroup(int group, StringBuilder out) {
        if (start(group) >= 0) {
            out.append(group(group));
        }
    }

    private static int digitAt(String text, int at, int radix) {
        return at < text.length() && text.charAt(at) < 128 ? Character.digit(text.charAt(at), radix) : -1;
    }

    private int numberOf(String name, String asWritten) {
        int group = Search.groupNamed(pattern.pattern(), pattern.flags(), name);
        if (group < 0) {
            throw new IllegalArgumentException("No group with name " + asWritten);
        }
        return group;
    }

    private void requireMatch() {
        if (match == null) {
            throw new IllegalStateException("No match found");
        }
    }

    private void requireGroup(int group) {
        requireMatch();
        if (group < 0 || group >= match.length / 2) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
    }
}
