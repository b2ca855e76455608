package org.junit.runners.model;

import java.util.concurrent.TimeUnit;

/** A test took too long. */
public class TestTimedOutException extends Exception {
    public TestTimedOutException(long timeout, TimeUnit unit) {
        super("test timed out after " + timeout + " " + unit.name().toLowerCase());
    }
}
