package org.hamcrest.core;

import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;

/** Another name for some of {@code CoreMatchers}. */
public class Is {
    private Is() {}

    public static <T> Matcher<T> is(Matcher<T> matcher) {
        return CoreMatchers.is(matcher);
    }

    public static <T> Matcher<T> is(T expected) {
        return CoreMatchers.is(expected);
    }

    public static <T> Matcher<T> isA(Class<?> type) {
        return CoreMatchers.isA(type);
    }
}
