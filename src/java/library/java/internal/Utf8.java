package java.internal;

/** The one encoding of the console and of files. */
public final class Utf8 {
    private Utf8() {}

    public static void require(String encoding) {
        if (!encoding.equalsIgnoreCase("UTF-8") && !encoding.equalsIgnoreCase("UTF8")) {
            Host.refuse("The encoding " + encoding + " is not supported here, only UTF-8.");
        }
    }

    /** How many of the first {@code length} bytes are left without a last character that is cut short. */
    public static native int wholeLength(byte[] bytes, int length);
}
