package org.junit.runners;

import org.junit.runner.Runner;

/** The usual way of running tests. */
public final class JUnit4 extends Runner {
    private JUnit4() {}
}
