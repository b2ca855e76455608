package java.internal;

/** What the library asks of the world outside the program. */
public final class Host {
    private Host() {}

    /** Ends the run as valid Java that is not supported, and gives the reason. */
    public static native void refuse(String sentence);

    public static native void print(boolean toError, String text);

    public static native void printLine(boolean toError, String text);

    /** Waits for a line of input, and gives it with its ending, or null after the last. */
    public static native String readLine();

    public static native void sleep(long millis);

    /** Draws from {@code low} to {@code high}, both included. */
    public static native long drawWhole(long low, long high);

    /** Draws from 0 up to, but not including, 1. */
    public static native double drawFraction();
}
