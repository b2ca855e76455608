package java.internal;

/** Ends a test at once. Only a {@code catch} of this very class is run. */
public final class Abandoned extends Error {
    public static final int OUT_OF_TIME = 0;
    public static final int REFUSED = 1;
    public static final int EXITED = 2;

    /** A chart's trials have been run. */
    public static final int CHARTED = 3;

    public int reason;

    public Abandoned(int reason, String detail) {
        super(detail);
        this.reason = reason;
    }
}
