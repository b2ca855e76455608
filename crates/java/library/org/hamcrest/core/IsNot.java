package org.hamcrest.core;

import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;

/** Another name for some of {@code CoreMatchers}. */
public class IsNot {
    private IsNot() {}

    public static <T> Matcher<T> not(Matcher<T> matcher) {
        return CoreMatchers.not(matcher);
    }

    public static <T> Matcher<T> not(T value) {
        return CoreMatchers.not(value);
    }
}
