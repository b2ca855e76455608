package java.internal;

/** What the library asks of the world outside the program. */
public final class Host {
    /** What stands in for that world while a test's trial runs, and otherwise null. */
    public static Stage stage;

    private Host() {}

    /** Ends the run as valid Java that is not supported, and gives the reason. */
    public static native void refuse(String sentence);

    public static void print(boolean toError, String text) {
        if (stage != null) {
            stage.notePrinted(text);
        }
        printOutside(toError, text);
    }

    public static void printLine(boolean toError, String text) {
        if (stage != null) {
            stage.notePrinted(text + "\n");
        }
        printLineOutside(toError, text);
    }

    /** Waits for a line of input, and gives it with its ending, or null after the last. */
    public static String readLine() {
        return stage == null ? readLineOutside() : stage.readLine();
    }

    public static void sleep(long millis) {
        if (stage == null) {
            sleepOutside(millis);
        }
    }

    /** Draws from {@code low} to {@code high}, both included. */
    public static long drawWhole(long low, long high) {
        return stage == null ? drawWholeOutside(low, high) : stage.drawWhole(low, high);
    }

    /** Draws from 0 up to, but not including, 1. */
    public static double drawFraction() {
        return stage == null ? drawFractionOutside() : stage.drawFraction();
    }

    public static native void printOutside(boolean toError, String text);

    public static native void printLineOutside(boolean toError, String text);

    private static native String readLineOutside();

    private static native void sleepOutside(long millis);

    private static native long drawWholeOutside(long low, long high);

    public static native double drawFractionOutside();
}
