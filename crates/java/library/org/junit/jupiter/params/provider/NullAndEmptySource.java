package org.junit.jupiter.params.provider;

/** Gives null, and then an empty value. */
public @interface NullAndEmptySource {}
