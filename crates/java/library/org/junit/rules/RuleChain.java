package org.junit.rules;

import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/** Puts rules one inside another. */
public class RuleChain implements TestRule {
    private final TestRule rules;

    private RuleChain(TestRule rules) {
        this.rules = rules;
    }

    public static RuleChain emptyRuleChain() {
        return new RuleChain((base, description) -> base);
    }

    public static RuleChain outerRule(TestRule rule) {
        return new RuleChain(rule);
    }

    public RuleChain around(TestRule inner) {
        return new RuleChain((base, description) -> rules.apply(inner.apply(base, description), description));
    }

    public Statement apply(Statement base, Description description) {
        return rules.apply(base, description);
    }
}
