package java.util;

/** The flags of a specifier do not go together. */
public class IllegalFormatFlagsException extends IllegalFormatException {
    public IllegalFormatFlagsException(String flags) {
        super("Flags = '" + flags + "'");
    }
}
