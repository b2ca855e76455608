package org.junit.engine;

/** Code that may throw anything. */
interface Work {
    void run() throws Throwable;
}
