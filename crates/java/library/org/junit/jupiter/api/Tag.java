package org.junit.jupiter.api;

/** Labels a test. */
public @interface Tag {
    String value();
}
