package org.junit.runner;

/** Names a way of running tests. The runners here are only names, which the engine knows. */
public abstract class Runner {
    Runner() {}
}
