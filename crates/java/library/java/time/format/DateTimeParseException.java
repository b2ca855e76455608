package java.time.format;

import java.time.DateTimeException;

public class DateTimeParseException extends DateTimeException {
    private final String text;
    private final int index;

    public DateTimeParseException(String message, CharSequence text, int index) {
        super(message);
        this.text = text.toString();
        this.index = index;
    }

    public DateTimeParseException(String message, CharSequence text, int index, Throwable cause) {
        this(message, text, index);
        initCause(cause);
    }

    public String getParsedString() {
        return text;
    }

    public int getErrorIndex() {
        return index;
    }
}
