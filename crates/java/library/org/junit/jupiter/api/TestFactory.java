package org.junit.jupiter.api;

/** Marks a method that gives tests. */
public @interface TestFactory {}
