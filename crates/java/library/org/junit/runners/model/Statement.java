package org.junit.runners.model;

import org.junit.engine.Work;

/** A test, with whatever has been wrapped around it. */
public abstract class Statement {
    public abstract void evaluate() throws Throwable;

    static Statement of(Work work) {
        return new Statement() {
            @Override
            public void evaluate() throws Throwable {
                work.run();
            }
        };
    }
}
