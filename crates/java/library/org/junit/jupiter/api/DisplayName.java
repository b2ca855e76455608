package org.junit.jupiter.api;

/** Names a test. */
public @interface DisplayName {
    String value();
}
