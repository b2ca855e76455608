package org.junit.rules;

import java.internal.Abandoned;
import org.junit.AssumptionViolatedException;
import org.junit.engine.Case;
import org.junit.engine.Limits;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/** Is told how a test goes. */
public abstract class TestWatcher implements TestRule {
    public Statement apply(Statement base, Description description) {
        return Statement.of(() -> {
            Throwable early = Limits.attempt(() -> starting(description));
            Throwable outcome = Limits.attempt(base::evaluate);
            Throwable thrown = Case.worse(Case.worse(early, outcome), Limits.attempt(() -> {
                if (outcome == null) {
                    succeeded(description);
                } else if (outcome instanceof AssumptionViolatedException assumption) {
                    skipped(assumption, description);
                } else if (!(outcome instanceof Abandoned)) {
                    failed(outcome, description);
                }
            }));
            thrown = Case.worse(thrown, Limits.attempt(() -> finished(description)));
            if (thrown != null) {
                throw thrown;
            }
        });
    }

    protected void starting(Description description) {}

    protected void succeeded(Description description) {}

    protected void skipped(AssumptionViolatedException assumption, Description description) {}

    protected void failed(Throwable thrown, Description description) {}

    protected void finished(Description description) {}
}
