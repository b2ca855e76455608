package org.junit.jupiter.api;

/** Chooses how tests are named. */
public @interface DisplayNameGeneration {
    Class<? extends DisplayNameGenerator> value();
}
