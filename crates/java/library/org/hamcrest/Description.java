package org.hamcrest;

/** Collects the words of a matcher. */
public interface Description {
    Description appendText(String text);

    Description appendValue(Object value);

    Description appendDescriptionOf(SelfDescribing value);
}
