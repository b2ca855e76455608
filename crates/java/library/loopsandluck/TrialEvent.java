package loopsandluck;

import java.internal.TrialHost;

/** A moment at which a trial printed or read. */
public class TrialEvent {
    private final int[] trace;
    private final int outerCalls;
    private final int linesRead;

    TrialEvent(int[] trace, int outerCalls, int linesRead) {
        this.trace = trace;
        this.outerCalls = outerCalls;
        this.linesRead = linesRead;
    }

    TrialEvent(TrialEvent same) {
        this(same.trace, same.outerCalls, same.linesRead);
    }

    public long step() {
        return (long) trace[1] << 32 | trace[0] & 0xFFFFFFFFL;
    }

    /** How many lines of input had been read before it. */
    public int linesRead() {
        return linesRead;
    }

    /** Whether a method of this name had been called in the trial, and had not yet returned. */
    public boolean isInside(String method) {
        return TrialHost.isInside(trace, Math.max(1, trace.length - TrialHost.STEP_PLACES - outerCalls), method);
    }

    /** Whether one statement did both, by way of the same calls, as in a loop. */
    public boolean isFromSamePlaceAs(TrialEvent other) {
        boolean isSame = trace.length == other.trace.length;
        for (int i = TrialHost.STEP_PLACES; isSame && i < trace.length; i++) {
            isSame = trace[i] == other.trace[i];
        }
        return isSame;
    }
}
