package java.util;

/** A specifier has a width that it cannot use. */
public class IllegalFormatWidthException extends IllegalFormatException {
    public IllegalFormatWidthException(int width) {
        super(String.valueOf(width));
    }
}
