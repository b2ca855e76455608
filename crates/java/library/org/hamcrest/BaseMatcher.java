package org.hamcrest;

/** The superclass of every matcher. */
public abstract class BaseMatcher<T> implements Matcher<T> {
    public void describeMismatch(Object actual, Description description) {
        description.appendText("was ").appendValue(actual);
    }

    public String toString() {
        return StringDescription.toString(this);
    }
}
