package org.junit.jupiter.params.provider;

/** Names the class that gives a test its arguments. */
public @interface ArgumentsSource {
    Class<? extends ArgumentsProvider> value();
}
