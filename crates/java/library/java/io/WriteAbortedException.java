package java.io;

/** What is being read was cut short by a fault when it was written. */
public class WriteAbortedException extends ObjectStreamException {
    public WriteAbortedException(String message, Exception cause) {
        super(message);
        initCause(cause);
    }

    @Override
    public String getMessage() {
        return getCause() == null ? super.getMessage() : super.getMessage() + "; " + getCause();
    }
}
