package org.hamcrest.core;

import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;

/** Another name for some of {@code CoreMatchers}. */
public class IsEqual {
    private IsEqual() {}

    public static <T> Matcher<T> equalTo(T expected) {
        return CoreMatchers.equalTo(expected);
    }
}
