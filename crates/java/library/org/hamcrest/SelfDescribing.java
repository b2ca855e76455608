package org.hamcrest;

/** Can say what it is. */
public interface SelfDescribing {
    void describeTo(Description description);
}
