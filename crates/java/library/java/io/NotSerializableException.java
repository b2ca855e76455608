package java.io;

/** An object that is not {@code Serializable} was to be written. */
public class NotSerializableException extends ObjectStreamException {
    public NotSerializableException() {}

    public NotSerializableException(String message) {
        super(message);
    }
}
