package junit.framework;

/** An assertion does not hold. */
public class AssertionFailedError extends AssertionError {
    public AssertionFailedError() {}

    public AssertionFailedError(String message) {
        super(message == null ? "" : message);
    }
}
