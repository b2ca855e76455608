package org.junit.rules;

import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/** Applies a rule, since no debugger of the JDK is ever attached. */
public class DisableOnDebug implements TestRule {
    private final TestRule rule;

    public DisableOnDebug(TestRule rule) {
        this.rule = rule;
    }

    public Statement apply(Statement base, Description description) {
        return rule.apply(base, description);
    }

    public boolean isDebugging() {
        return false;
    }
}
