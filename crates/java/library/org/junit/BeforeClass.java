package org.junit;

/** Runs before a class's tests. */
public @interface BeforeClass {}
