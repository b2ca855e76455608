package java.lang;

/** Arithmetic without an answer, such as a whole number divided by zero. */
public class ArithmeticException extends RuntimeException {
    public ArithmeticException() {}

    public ArithmeticException(String message) {
        super(message);
    }
}
