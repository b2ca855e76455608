package java.io;

/** What was read is not what an {@code ObjectOutputStream} writes. */
public class StreamCorruptedException extends ObjectStreamException {
    public StreamCorruptedException() {}

    public StreamCorruptedException(String message) {
        super(message);
    }
}
