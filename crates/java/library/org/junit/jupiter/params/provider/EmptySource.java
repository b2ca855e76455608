package org.junit.jupiter.params.provider;

/** Gives an empty string, array or collection. */
public @interface EmptySource {}
