package org.junit.jupiter.api;

/** Labels a test. */
public @interface Tags {
    Tag[] value();
}
