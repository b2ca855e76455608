package org.hamcrest;

/** Asserts with a matcher. */
public class MatcherAssert {
    public static <T> void assertThat(T actual, Matcher<? super T> matcher) {
        assertThat("", actual, matcher);
    }

    public static <T> void assertThat(String reason, T actual, Matcher<? super T> matcher) {
        if (!matcher.matches(actual)) {
            String wanted = StringDescription.toString(matcher);
            throw new AssertionError(reason + "\nExpected: " + wanted + "\n     but: " + Check.mismatch(matcher, actual));
        }
    }

    public static void assertThat(String reason, boolean holds) {
        if (!holds) {
            throw new AssertionError(reason);
        }
    }
}
