package org.junit;

/** Marks a rule around a class's tests. */
public @interface ClassRule {
    int order() default -1;
}
