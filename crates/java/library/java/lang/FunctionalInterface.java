package java.lang;

/** Asks the compiler to check that an interface has exactly one abstract method. */
public @interface FunctionalInterface {}
