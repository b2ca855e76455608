package java.internal;

/** Turns bytes into text as they arrive. UTF-8 is the one encoding of the console and of files. */
public final class Utf8 {
    /** The first bytes of a character whose last are still to come. */
    private byte[] unfinished = {};

    public static void require(String encoding) {
        if (!encoding.equalsIgnoreCase("UTF-8") && !encoding.equalsIgnoreCase("UTF8")) {
            Host.refuse("The encoding " + encoding + " is not supported here, only UTF-8.");
        }
    }

    public String decode(byte[] bytes, int offset, int length) {
        byte[] all = new byte[unfinished.length + length];
        System.arraycopy(unfinished, 0, all, 0, unfinished.length);
        System.arraycopy(bytes, offset, all, unfinished.length, length);
        int whole = wholeLength(all);
        unfinished = new byte[all.length - whole];
        System.arraycopy(all, whole, unfinished, 0, unfinished.length);
        return new String(all, 0, whole);
    }

    public boolean isWithinACharacter() {
        return unfinished.length > 0;
    }

    private static native int wholeLength(byte[] bytes);
}
