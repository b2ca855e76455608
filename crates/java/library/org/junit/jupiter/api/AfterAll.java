package org.junit.jupiter.api;

/** Runs after a class's tests. */
public @interface AfterAll {}
