package org.junit.runners;

/** Runs a class's tests once for each row of parameters. */
public class Parameterized extends Suite {
    private Parameterized() {}

    public @interface Parameters {
        String name() default "{index}";
    }

    public @interface Parameter {
        int value() default 0;
    }
}
