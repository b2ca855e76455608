package java.io;

/** An object was to be read, but primitive data comes next, or nothing does. */
public final class OptionalDataException extends ObjectStreamException {
    public int length;
    public boolean eof;

    OptionalDataException(int length) {
        this.length = length;
        eof = length == 0;
    }
}
