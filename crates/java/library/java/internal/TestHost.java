package java.internal;

/** What the test runner asks of the machine. */
public final class TestHost {
    private TestHost() {}

    /** The work done so far, with an allowance for sleep. */
    public static native long time();

    public static native long workPerMillisecond();

    public static native void setDeadline(long time, boolean countsSleep);

    public static native long steps();

    /** The numbers end with the method's span. */
    public static native void list(String type, String method, String displayName, int[] numbers, String suite, String groups);

    public static native void report(int test, String invocation, int verdict, String message, Throwable thrown, long firstStep, Findings findings);
}
