package java.util;

/** A specifier has a precision that it cannot use. */
public class IllegalFormatPrecisionException extends IllegalFormatException {
    public IllegalFormatPrecisionException(int precision) {
        super(String.valueOf(precision));
    }
}
