package java.internal;

/** Ends a test at once. The machine makes it, and only a {@code catch} of this very class is run. */
public final class Abandoned extends Error {
    public static final int OUT_OF_TIME = 0;
    public static final int REFUSED = 1;
    public static final int EXITED = 2;

    public int reason;

    private Abandoned() {}
}
