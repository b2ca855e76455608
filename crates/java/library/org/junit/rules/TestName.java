package org.junit.rules;

import org.junit.runner.Description;

/** Tells a test its own name. */
public class TestName extends TestWatcher {
    private String name;

    @Override
    protected void starting(Description description) {
        name = description.getMethodName();
    }

    public String getMethodName() {
        return name;
    }
}
