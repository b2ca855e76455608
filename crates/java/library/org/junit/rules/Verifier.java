package org.junit.rules;

import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/** Checks something after a test has passed. */
public abstract class Verifier implements TestRule {
    public Statement apply(Statement base, Description description) {
        return Statement.of(() -> {
            base.evaluate();
            verify();
        });
    }

    protected void verify() throws Throwable {}
}
