package org.junit.experimental.categories;

/** Labels a test. */
public @interface Category {
    Class<?>[] value();
}
