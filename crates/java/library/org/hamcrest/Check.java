package org.hamcrest;

import java.internal.AnyArray;
import java.internal.Mirror;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Any of the library's matchers. Words are made only on a failure, since a value's `toString` may be faulty. */
final class Check<T> extends BaseMatcher<T> {
    /** What a value must be, or null if it may be anything, even null. */
    private final Class<?> type;

    private final Supplier<String> wanted;
    private final Predicate<Object> test;
    private final Function<Object, String> mismatch;

    /** Gives the one value that matches, if this is a test of equality, and is otherwise null. */
    Supplier<Object> expected;

    Check(Class<?> type, Supplier<String> wanted, Predicate<Object> test, Function<Object, String> mismatch) {
        this.type = type;
        this.wanted = wanted;
        this.test = test;
        this.mismatch = mismatch;
    }

    /** `fault` gives null for a value that matches. */
    Check(Class<?> type, String wanted, Function<Object, String> fault) {
        this(type, () -> wanted, actual -> fault.apply(actual) == null, fault);
    }

    Check(Supplier<String> wanted, Predicate<Object> test) {
        this(null, wanted, test, actual -> "was " + show(actual));
    }

    @Override
    public boolean matches(Object actual) {
        return (type == null || type.isInstance(actual)) && test.test(actual);
    }

    @Override
    public void describeTo(Description description) {
        description.appendText(wanted.get());
    }

    @Override
    public void describeMismatch(Object actual, Description description) {
        description.appendText(type == null || type.isInstance(actual) ? mismatch.apply(actual) : wrongType(actual));
    }

    static String wrongType(Object actual) {
        return actual == null ? "was null" : "was a " + className(actual) + " (" + show(actual) + ")";
    }

    static String className(Object value) {
        return Mirror.isStandIn(value.getClass()) ? "class of the library" : value.getClass().getName();
    }

    static String words(SelfDescribing matcher) {
        return StringDescription.toString(matcher);
    }

    static String mismatch(Matcher<?> matcher, Object actual) {
        Description description = new StringDescription();
        matcher.describeMismatch(actual, description);
        return description.toString();
    }

    static String show(Object value) {
        if (value instanceof String || value instanceof Character) {
            String text = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
            return '"' + text.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"';
        }
        if (AnyArray.isArray(value)) {
            return "[" + join(AnyArray.elements(value), ", ", Check::show) + "]";
        }
        String suffix = value instanceof Long ? "L" : value instanceof Float ? "F" : value instanceof Short ? "s" : value instanceof Byte ? "b" : "";
        return value == null ? "null" : "<" + value + suffix + ">";
    }

    static <E> String join(Iterable<E> items, String separator, Function<E, String> show) {
        StringJoiner text = new StringJoiner(separator);
        for (E item : items) {
            text.add(show.apply(item));
        }
        return text.toString();
    }
}
