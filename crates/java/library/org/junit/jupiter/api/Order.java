package org.junit.jupiter.api;

/** Places a test among the others. */
public @interface Order {
    int DEFAULT = Integer.MAX_VALUE / 2;

    int value();
}
