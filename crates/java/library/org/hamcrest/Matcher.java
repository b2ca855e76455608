package org.hamcrest;

/** A condition that can say what it wants, and what was wrong. */
public interface Matcher<T> extends SelfDescribing {
    boolean matches(Object actual);

    void describeMismatch(Object actual, Description description);
}
