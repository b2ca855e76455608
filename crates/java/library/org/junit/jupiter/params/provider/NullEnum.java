package org.junit.jupiter.params.provider;

/** Stands for the type of the test's first parameter. */
public enum NullEnum {}
