package org.junit;

/** Marks a test. */
public @interface Test {
    Class<? extends Throwable> expected() default None.class;

    long timeout() default 0L;

    class None extends Throwable {
        private None() {}
    }
}
