package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;

/** Whatever can be thrown. */
public class Throwable implements Serializable {
    private String message;
    private Throwable cause;
    private boolean causeGiven;
    private boolean ignoresSuppressed;
    private Throwable[] suppressed;

    /** The program's frames when this was made, in the machine's own form, or null. */
    private Object trace;

    public Throwable() {
        this((String) null);
    }

    public Throwable(String message) {
        this.message = message;
        fillInStackTrace();
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    protected Throwable(String message, Throwable cause, boolean keepsSuppressed, boolean keepsTrace) {
        this.message = message;
        this.cause = cause;
        causeGiven = true;
        ignoresSuppressed = !keepsSuppressed;
        if (keepsTrace) {
            fillInStackTrace();
        }
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (causeGiven) {
            throw new IllegalStateException("Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) {
            throw new IllegalArgumentException("Self-causation not permitted", this);
        }
        this.cause = cause;
        causeGiven = true;
        return this;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        if (other == null) {
            throw new NullPointerException("Cannot suppress a null exception.");
        }
        if (!ignoresSuppressed) {
            suppressed = with(getSuppressed(), other);
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public Throwable fillInStackTrace() {
        trace = captureTrace();
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        return recordedFrames();
    }

    final StackTraceElement[] recordedFrames() {
        String[] parts = trace == null ? new String[0] : describeTrace(trace);
        StackTraceElement[] frames = new StackTraceElement[parts.length / 4];
        for (int i = 0; i < parts.length; i += 4) {
            int line = Integer.parseInt(parts[i + 3]);
            frames[i / 4] = new StackTraceElement(parts[i], parts[i + 1], parts[i + 2], line);
        }
        return frames;
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        out.print(TraceReport.of(this));
    }

    public void printStackTrace(PrintWriter out) {
        out.print(TraceReport.of(this));
    }

    @Override
    public String toString() {
        String detail = getLocalizedMessage();
        return detail == null ? getClass().getName() : getClass().getName() + ": " + detail;
    }

    static Throwable[] with(Throwable[] earlier, Throwable last) {
        Throwable[] all = new Throwable[earlier.length + 1];
        System.arraycopy(earlier, 0, all, 0, earlier.length);
        all[earlier.length] = last;
        return all;
    }

    private static native Object captureTrace();

    /** Four strings for each frame, innermost first: class, method, file and line. */
    private static native String[] describeTrace(Object trace);
}
