package java.util;

/** The next token of a {@code Scanner} is not of the type that was asked for. */
public class InputMismatchException extends NoSuchElementException {
    public InputMismatchException() {}

    public InputMismatchException(String message) {
        super(message);
    }
}
