package org.hamcrest;

import java.internal.Findings;

/** Asserts with a matcher. */
public class MatcherAssert {
    public static <T> void assertThat(T actual, Matcher<? super T> matcher) {
        assertThat("", actual, matcher);
    }

    public static <T> void assertThat(String reason, T actual, Matcher<? super T> matcher) {
        if (!matcher.matches(actual)) {
            String wanted = StringDescription.toString(matcher);
            AssertionError error = new AssertionError(reason + "\nExpected: " + wanted + "\n     but: " + Check.mismatch(matcher, actual));
            if (matcher instanceof Check<?> check && check.expected != null) {
                Findings.compared(error, check.expected.get(), actual);
            }
            throw error;
        }
    }

    public static void assertThat(String reason, boolean holds) {
        if (!holds) {
            throw new AssertionError(reason);
        }
    }
}
