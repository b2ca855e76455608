package org.junit.runner;

/** Chooses how a class's tests are run. */
public @interface RunWith {
    Class<? extends Runner> value();
}
