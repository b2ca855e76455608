package org.junit;

/** Skips a test or a class. */
public @interface Ignore {
    String value() default "";
}
