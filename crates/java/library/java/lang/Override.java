package java.lang;

/** Asks the compiler to check that a method overrides another. */
public @interface Override {}
