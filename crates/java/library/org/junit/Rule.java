package org.junit;

/** Marks a rule around each test. */
public @interface Rule {
    int order() default -1;
}
