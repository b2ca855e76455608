package org.junit.jupiter.api;

/** The ways of naming that the runner knows. */
public interface DisplayNameGenerator {
    class Standard implements DisplayNameGenerator {}

    class Simple extends Standard {}

    class ReplaceUnderscores extends Simple {}
}
