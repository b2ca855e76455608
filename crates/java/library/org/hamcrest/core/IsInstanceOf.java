package org.hamcrest.core;

import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;

/** Another name for some of {@code CoreMatchers}. */
public class IsInstanceOf {
    private IsInstanceOf() {}

    public static <T> Matcher<T> instanceOf(Class<?> type) {
        return CoreMatchers.instanceOf(type);
    }
}
