package org.junit.runners;

import org.junit.runner.Runner;

/** Gathers classes of tests, which are found and run without it. */
public class Suite extends Runner {
    Suite() {}

    public @interface SuiteClasses {
        Class<?>[] value();
    }
}
