package org.hamcrest.core;

import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;

/** Another name for some of {@code CoreMatchers}. */
public class StringContains {
    private StringContains() {}

    public static Matcher<String> containsString(String part) {
        return CoreMatchers.containsString(part);
    }
}
