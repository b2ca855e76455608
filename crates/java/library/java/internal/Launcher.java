package java.internal;

/** What the compiler's own code does with an exception. */
public final class Launcher {
    private Launcher() {}

    /** Prints an exception that nothing caught. */
    static void report(Throwable thrown) {
        System.err.print("Exception in thread \"main\" ");
        thrown.printStackTrace();
    }

    static void failAssertion() {
        throw new AssertionError();
    }

    static void failAssertionWith(Object detail) {
        throw new AssertionError(detail);
    }

    /** Throws even a checked exception. */
    public static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    /** Makes one exception seem to have been made where another was. */
    public static native void copyTrace(Throwable from, Throwable to);

    /** What is thrown in place of what a static initialiser threw. */
    static Throwable initializerFailure(Throwable thrown) {
        return thrown instanceof Error ? thrown : new ExceptionInInitializerError(thrown);
    }
}
