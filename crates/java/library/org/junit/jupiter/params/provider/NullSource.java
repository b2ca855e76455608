package org.junit.jupiter.params.provider;

/** Gives null. */
public @interface NullSource {}
