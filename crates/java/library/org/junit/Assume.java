package org.junit;

import java.util.Arrays;
import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;
import org.hamcrest.StringDescription;

/** Skips a test that cannot be run. */
public class Assume {
    protected Assume() {}

    public static void assumeTrue(boolean holds) { assumeTrue("got: <false>, expected: is <true>", holds); }
    public static void assumeFalse(boolean holds) { assumeTrue("got: <true>, expected: is <false>", !holds); }
    public static void assumeFalse(String message, boolean holds) { assumeTrue(message, !holds); }
    public static void assumeNoException(Throwable thrown) { assumeThat(thrown, CoreMatchers.nullValue()); }
    public static <T> void assumeThat(T actual, Matcher<T> matcher) { assumeThat(null, actual, matcher); }

    public static void assumeTrue(String message, boolean holds) {
        if (!holds) {
            throw new AssumptionViolatedException(message);
        }
    }

    public static void assumeNotNull(Object... objects) {
        assumeThat(objects, CoreMatchers.notNullValue());
        if (Arrays.asList(objects).contains(null)) {
            assumeTrue("got: <" + Arrays.asList(objects) + ">, expected: every item is not null", false);
        }
    }

    public static <T> void assumeThat(String message, T actual, Matcher<T> matcher) {
        if (!matcher.matches(actual)) {
            String got = "got: " + new StringDescription().appendValue(actual) + ", expected: " + matcher;
            assumeTrue(message == null ? got : message + ": " + got, false);
        }
    }
}
