package org.junit.jupiter.api;

/** Chooses the order of a class's tests. */
public @interface TestMethodOrder {
    Class<? extends MethodOrderer> value();
}
