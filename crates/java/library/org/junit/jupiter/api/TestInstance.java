package org.junit.jupiter.api;

/** Says whether a class's tests share one object. */
public @interface TestInstance {
    Lifecycle value();

    enum Lifecycle { PER_CLASS, PER_METHOD }
}
