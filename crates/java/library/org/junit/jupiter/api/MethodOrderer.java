package org.junit.jupiter.api;

/** The orders that the runner knows. */
public interface MethodOrderer {
    class OrderAnnotation implements MethodOrderer {}

    class MethodName implements MethodOrderer {}

    class Alphanumeric extends MethodName {}

    class DisplayName implements MethodOrderer {}

    class Random implements MethodOrderer {}
}
