package java.io;

/** A fault in writing or reading objects. */
public abstract class ObjectStreamException extends IOException {
    protected ObjectStreamException() {}

    protected ObjectStreamException(String message) {
        super(message);
    }
}
