package org.junit.engine;

import java.internal.Abandoned;
import java.internal.Findings;
import java.internal.TestHost;
import java.lang.reflect.Method;
import java.util.List;
import org.junit.AssumptionViolatedException;
import org.opentest4j.TestAbortedException;

/** One test method in one class, and the reporting of its results. */
final class Case {
    private static final int PASS = 0;
    private static final int FAIL = 1;
    private static final int SKIP = 2;
    private static final int REFUSED = 3;

    final Class<?> type;
    final Method method;
    final String displayName;

    /** The display names of the nested classes that it lies in, each with a separator after it. */
    String groups = "";

    int number;
    boolean isChosen;
    boolean hasResult;
    private long firstStep;
    private String message;

    Case(Class<?> type, Method method, String displayName) {
        this.type = type;
        this.method = method;
        this.displayName = displayName;
    }

    void begin() {
        firstStep = TestHost.steps();
    }

    void skip(String invocation, String reason) {
        hasResult = true;
        TestHost.report(number, invocation, SKIP, reason.isEmpty() ? null : reason, null, TestHost.steps(), Findings.take(null));
    }

    /** It passed if nothing was thrown. */
    void finish(String invocation, Throwable thrown) {
        if (thrown instanceof Abandoned abandoned && abandoned.reason == Abandoned.CHARTED) {
            thrown = null;
        }
        report(invocation, thrown);
    }

    private void report(String invocation, Throwable thrown) {
        int verdict = verdict(thrown);
        Findings findings = Findings.take(verdict == FAIL ? thrown : null);
        message = null;
        // The message may come from the program's own code, which can go wrong in turn.
        if (thrown != null && Limits.attempt(() -> message = describe(thrown)) != null) {
            message = thrown.getClass().getName();
        }
        hasResult = true;
        Throwable failure = verdict == SKIP ? null : findings.origin == null ? thrown : findings.origin;
        TestHost.report(number, invocation, verdict, message, failure, firstStep, findings);
    }

    /** What went wrong around some tests is the result of those that it kept from running. */
    static void finishAll(List<Case> cases, Throwable thrown) {
        boolean isReported = thrown == null;
        for (Case test : cases) {
            if (thrown != null && !test.hasResult) {
                test.finish(null, thrown);
                isReported = true;
            }
        }
        if (!isReported) {
            cases.getLast().finish("(after all)", thrown);
        }
    }

    /** The first of two, unless it only asks for a skip. */
    static Throwable worse(Throwable first, Throwable second) {
        return first == null || second != null && verdict(first) == SKIP ? second : first;
    }

    private static int verdict(Throwable thrown) {
        if (thrown instanceof Abandoned abandoned) {
            return abandoned.reason == Abandoned.EXITED ? FAIL : REFUSED;
        }
        if (thrown instanceof TestAbortedException || thrown instanceof AssumptionViolatedException) {
            return SKIP;
        }
        return thrown == null ? PASS : FAIL;
    }

    private static String describe(Throwable thrown) {
        if (thrown instanceof Abandoned abandoned) {
            return switch (abandoned.reason) {
                case Abandoned.EXITED -> "The test was ended by System.exit(" + thrown.getMessage() + ").";
                case Abandoned.REFUSED -> thrown.getMessage();
                default -> "The test has no timeout, and had not ended after " + Limits.workPerTest
                    + " instructions, which is the limit here. It may be in an endless loop.";
            };
        }
        boolean speaksForItself = thrown instanceof AssertionError || verdict(thrown) == SKIP;
        String text = speaksForItself ? thrown.getMessage() : null;
        return text == null || text.isEmpty() ? thrown.toString() : text;
    }
}
