package org.junit.rules;

import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;

/** Lets a test go on after a failure, and reports the first at its end. */
public class ErrorCollector extends Verifier {
    private Throwable first;

    @Override
    protected void verify() throws Throwable {
        if (first != null) {
            throw first;
        }
    }

    public void addError(Throwable error) {
        first = first == null ? error : first;
    }

    public <T> void checkThat(T value, Matcher<T> matcher) {
        checkThat("", value, matcher);
    }

    public <T> void checkThat(String reason, T value, Matcher<T> matcher) {
        try {
            MatcherAssert.assertThat(reason, value, matcher);
        } catch (Throwable failure) {
            addError(failure);
        }
    }
}
