package javax.naming;

/** Something cannot be done. */
public class OperationNotSupportedException extends NamingException {
    public OperationNotSupportedException() {}

    public OperationNotSupportedException(String message) {
        super(message);
    }
}
