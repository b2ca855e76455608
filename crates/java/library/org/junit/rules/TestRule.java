package org.junit.rules;

import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/** Wraps a test in more code. */
public interface TestRule {
    Statement apply(Statement base, Description description);
}
