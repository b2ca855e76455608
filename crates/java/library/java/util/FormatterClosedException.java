package java.util;

/** A {@code Formatter} was used after it was closed. */
public class FormatterClosedException extends IllegalStateException {
    public FormatterClosedException() {}
}
