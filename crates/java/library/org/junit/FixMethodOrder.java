package org.junit;

import org.junit.runners.MethodSorters;

/** Chooses the order of a class's tests. */
public @interface FixMethodOrder {
    MethodSorters value() default MethodSorters.DEFAULT;
}
