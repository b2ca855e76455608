package org.hamcrest;

/** Collects the words of a matcher as a string. */
public class StringDescription implements Description {
    private final StringBuilder text = new StringBuilder();

    public static String toString(SelfDescribing value) {
        return new StringDescription().appendDescriptionOf(value).toString();
    }

    public Description appendText(String more) {
        text.append(more);
        return this;
    }

    public Description appendValue(Object value) {
        return appendText(Check.show(value));
    }

    public Description appendDescriptionOf(SelfDescribing value) {
        value.describeTo(this);
        return this;
    }

    public String toString() {
        return text.toString();
    }
}
