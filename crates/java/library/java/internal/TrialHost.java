package java.internal;

/** What the library for teachers' tests asks of the machine. */
public final class TrialHost {
    /** A trace begins with its step, in two halves, and goes on with the program's calls, innermost first. */
    public static final int STEP_PLACES = 2;

    private TrialHost() {}

    public static native long deadline();

    /** How often the host has been asked for a draw or the time. */
    public static native long hostAnswers();

    public static native long chartTrials();

    public static native boolean isWorkFile(int file);

    public static native int[] trace();

    /** Whether one of the innermost so many calls is of a method with this name. */
    public static native boolean isInside(int[] trace, int calls, String method);

    /** One plain sentence about an exception, or null. */
    public static native String explain(Throwable thrown);

    /** Makes a class as it was before it was first used. */
    public static native void forgetStatics(Class<?> type);
}
