package org.hamcrest;

import java.lang.reflect.Method;

/** A matcher that sees only values of its own type, and never null. */
public abstract class TypeSafeMatcher<T> extends BaseMatcher<T> {
    private final Class<?> type;

    protected TypeSafeMatcher() {
        Class<?> found = null;
        for (Class<?> each = getClass(); found == null; each = each.getSuperclass()) {
            for (Method method : each.getDeclaredMethods()) {
                if (method.getName().equals("matchesSafely") && method.getParameterCount() == 1) {
                    found = method.getParameterTypes()[0];
                }
            }
        }
        type = found;
    }

    protected TypeSafeMatcher(Class<?> type) {
        this.type = type;
    }

    protected abstract boolean matchesSafely(T actual);

    protected void describeMismatchSafely(T actual, Description description) {
        super.describeMismatch(actual, description);
    }

    public final boolean matches(Object actual) {
        return type.isInstance(actual) && matchesSafely((T) actual);
    }

    public final void describeMismatch(Object actual, Description description) {
        if (type.isInstance(actual)) {
            describeMismatchSafely((T) actual, description);
        } else {
            description.appendText(Check.wrongType(actual));
        }
    }
}
