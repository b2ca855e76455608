package java.io;

/** No object is being written or read. */
public class NotActiveException extends ObjectStreamException {
    public NotActiveException() {}

    public NotActiveException(String message) {
        super(message);
    }
}
