package org.junit.runners;

/** The orders of a class's tests. */
public enum MethodSorters { NAME_ASCENDING, JVM, DEFAULT }
