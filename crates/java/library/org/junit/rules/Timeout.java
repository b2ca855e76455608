package org.junit.rules;

import java.util.concurrent.TimeUnit;
import org.junit.engine.Limits;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;
import org.junit.runners.model.TestTimedOutException;

/** Limits the time that each test may take. */
public class Timeout implements TestRule {
    private final long timeout;
    private final TimeUnit unit;

    public Timeout(int millis) {
        this(millis, TimeUnit.MILLISECONDS);
    }

    public Timeout(long timeout, TimeUnit unit) {
        this.timeout = timeout;
        this.unit = unit;
    }

    public static Timeout millis(long millis) {
        return new Timeout(millis, TimeUnit.MILLISECONDS);
    }

    public static Timeout seconds(long seconds) {
        return new Timeout(seconds, TimeUnit.SECONDS);
    }

    public Statement apply(Statement base, Description description) {
        if (timeout == 0) {
            return base;
        }
        return Statement.of(() -> Limits.within(unit.toMillis(timeout), base::evaluate, () -> new TestTimedOutException(timeout, unit)));
    }
}
