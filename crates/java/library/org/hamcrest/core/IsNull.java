package org.hamcrest.core;

import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;

/** Another name for some of {@code CoreMatchers}. */
public class IsNull {
    private IsNull() {}

    public static Matcher<Object> nullValue() {
        return CoreMatchers.nullValue();
    }

    public static <T> Matcher<T> nullValue(Class<T> type) {
        return CoreMatchers.nullValue(type);
    }

    public static Matcher<Object> notNullValue() {
        return CoreMatchers.notNullValue();
    }

    public static <T> Matcher<T> notNullValue(Class<T> type) {
        return CoreMatchers.notNullValue(type);
    }
}
