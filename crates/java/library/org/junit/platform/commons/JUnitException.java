package org.junit.platform.commons;

/** A test is not written as JUnit requires. */
public class JUnitException extends RuntimeException {
    public JUnitException(String message) {
        super(message);
    }

    public JUnitException(String message, Throwable cause) {
        super(message, cause);
    }
}
