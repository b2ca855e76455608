package java.internal;

/** What the compiler's own code does with an exception. */
public final class Launcher {
    private Launcher() {}

    /** Prints an exception that nothing caught. */
    static void report(Throwable thrown) {
        System.err.print("Exception in thread \"main\" ");
        thrown.printStackTrace();
    }

    /** What is thrown in place of what a static initialiser threw. */
    static Throwable initializerFailure(Throwable thrown) {
        return thrown instanceof Error ? thrown : new ExceptionInInitializerError(thrown);
    }
}
