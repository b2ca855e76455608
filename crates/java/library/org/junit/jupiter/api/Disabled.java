package org.junit.jupiter.api;

/** Skips a test or a class. */
public @interface Disabled {
    String value() default "";
}
