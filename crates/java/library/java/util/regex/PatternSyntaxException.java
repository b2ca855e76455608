package java.util.regex;

/** A regular expression is not well formed. */
public class PatternSyntaxException extends IllegalArgumentException {
    private final String description;
    private final String regex;
    private final int index;

    public PatternSyntaxException(String description, String regex, int index) {
        this.description = description;
        this.regex = regex;
        this.index = index;
    }

    public String getDescription() {
        return description;
    }

    public String getPattern() {
        return regex;
    }

    public int getIndex() {
        return index;
    }

    @Override
    public String getMessage() {
        if (index < 0) {
            return description + "\n" + regex;
        }
        String pointer = index < regex.length() ? "\n" + " ".repeat(index) + "^" : "";
        return description + " near index " + index + "\n" + regex + pointer;
    }
}
