package org.junit.jupiter.api;

/** Runs before a class's tests. */
public @interface BeforeAll {}
