package java.util;

public final class StringJoiner {
    private final String separator;
    private final String prefix;
    private final String suffix;
    private String whenEmpty;
    /** The parts and their separators, or null before the first part. */
    private StringBuilder joined;

    public StringJoiner(CharSequence separator) {
        this(separator, "", "");
    }

    public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
        this.separator = Objects.requireNonNull(
            separator,
            "The delimiter must not be null"
        ).toString();
        this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
        whenEmpty = this.prefix + this.suffix;
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = Objects.requireNonNull(text, "The empty value must not be null").toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        if (joined == null) {
            joined = new StringBuilder();
        } else {
            joined.append(separator);
        }
        joined.append(String.valueOf(part));
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return Objects.requireNonNull(other).joined == null ? this : add(other.joined.toString());
    }

    public int length() {
        return joined == null
            ? whenEmpty.length()
            : prefix.length() + joined.length() + suffix.length();
    }

    public String toString() {
        return joined == null ? whenEmpty : prefix + joined + suffix;
    }
}
