package org.junit;

/** Runs after a class's tests. */
public @interface AfterClass {}
