package org.junit.engine;

import java.internal.Abandoned;
import java.internal.Launcher;
import java.internal.TestHost;
import java.internal.TrialHost;
import java.util.function.Supplier;

/** Runs a test's code within budgets of work. */
final class Limits {
    /** For code that has no timeout. */
    static long workPerTest = Long.MAX_VALUE;

    /** The nearest of the timeouts that are under way. */
    private static long timeout = Long.MAX_VALUE;

    private Limits() {}

    /** Gives what the work threw, or null. Only the end of a timeout around it gets past. */
    static Throwable attempt(Work work) {
        Throwable thrown = runUntil(timeout, work);
        if (timeout != Long.MAX_VALUE && isOutOfTime(thrown)) {
            throw (Abandoned) thrown;
        }
        setTimeout(timeout);
        return thrown;
    }

    /** Throws what `timedOut` gives, as if from where the work had got to, if the time runs out. */
    static void within(long millis, Work work, Supplier<Throwable> timedOut) throws Throwable {
        long outer = timeout;
        long own = TestHost.time() + Math.min(millis, Integer.MAX_VALUE) * TestHost.workPerMillisecond();
        Throwable thrown = runUntil(Math.min(outer, own), work);
        timeout = outer;
        if (isOutOfTime(thrown) && outer <= own) {
            throw thrown;
        }
        setTimeout(outer);
        if (isOutOfTime(thrown)) {
            Throwable failure = timedOut.get();
            Launcher.copyTrace(thrown, failure);
            throw failure;
        }
        if (thrown != null) {
            throw thrown;
        }
    }

    /** Gives what the work threw, or null. It puts off no deadline, and one that comes first gets past. */
    static Throwable attemptWithin(long instructions, Work work) {
        long outer = TrialHost.deadline();
        long own = TestHost.time() + Math.min(instructions, Long.MAX_VALUE / 2);
        boolean countsSleep = timeout != Long.MAX_VALUE;
        Throwable thrown = null;
        try {
            try {
                TestHost.setDeadline(Math.min(outer, own), countsSleep);
                work.run();
            } catch (Abandoned abandoned) {
                thrown = abandoned;
            } catch (Throwable failure) {
                thrown = failure;
            }
            TestHost.setDeadline(Long.MAX_VALUE, false);
        } catch (Abandoned late) {
            thrown = thrown == null ? late : thrown;
        }
        if (isOutOfTime(thrown) && outer <= own) {
            throw (Abandoned) thrown;
        }
        TestHost.setDeadline(outer, countsSleep);
        return thrown;
    }

    private static Throwable runUntil(long time, Work work) {
        Throwable thrown = null;
        try {
            setTimeout(time);
            work.run();
        } catch (Abandoned abandoned) {
            thrown = abandoned;
        } catch (Throwable failure) {
            thrown = failure;
        }
        // The runner's own work must not be cut short.
        TestHost.setDeadline(Long.MAX_VALUE, false);
        timeout = time;
        return thrown;
    }

    private static boolean isOutOfTime(Throwable thrown) {
        return thrown instanceof Abandoned abandoned && abandoned.reason == Abandoned.OUT_OF_TIME;
    }

    private static void setTimeout(long time) {
        timeout = time;
        if (time == Long.MAX_VALUE) {
            TestHost.setDeadline(TestHost.time() + Math.min(workPerTest, Long.MAX_VALUE / 2), false);
        } else {
            TestHost.setDeadline(time, true);
        }
    }
}
