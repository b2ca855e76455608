package org.junit.rules;

import org.junit.engine.Case;
import org.junit.engine.Limits;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/** Sets something up before a test, and tears it down after. */
public abstract class ExternalResource implements TestRule {
    public Statement apply(Statement base, Description description) {
        return Statement.of(() -> {
            before();
            Throwable thrown = Case.worse(Limits.attempt(base::evaluate), Limits.attempt(this::after));
            if (thrown != null) {
                throw thrown;
            }
        });
    }

    protected void before() throws Throwable {}

    protected void after() {}
}
