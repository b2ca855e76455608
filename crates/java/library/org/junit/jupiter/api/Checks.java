package org.junit.jupiter.api;

import java.internal.AnyArray;
import java.internal.Findings;
import java.internal.Launcher;
import java.internal.Mirror;
import java.internal.TestHost;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.junit.engine.Limits;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

/** The work behind {@code Assertions}. A message is a string, a supplier of one, or null. */
final class Checks {
    private static final long GRACE_MILLIS = 500;

    private Checks() {}

    static String text(Object message) {
        String text = (String) (message instanceof Supplier<?> supplier ? supplier.get() : message);
        return text == null || text.isBlank() ? "" : text;
    }

    private static AssertionFailedError failure(Object message, String reason, Throwable cause) {
        String text = text(message);
        return new AssertionFailedError(text.isEmpty() ? reason : text + " ==> " + reason, cause);
    }

    private static String show(Object value) {
        return value instanceof Class<?> type ? name(type) : AnyArray.show(value);
    }

    private static String name(Class<?> type) {
        return type.getCanonicalName() == null ? type.getName() : type.getCanonicalName();
    }

    private static String difference(Object expected, Object actual) {
        String wanted = show(expected);
        String got = show(actual);
        if (wanted.equals(got)) {
            return "expected: " + identity(expected) + "<" + wanted + "> but was: " + identity(actual) + "<" + got + ">";
        }
        return "expected: <" + wanted + "> but was: <" + got + ">";
    }

    private static String identity(Object value) {
        if (value == null || Mirror.isStandIn(value.getClass())) {
            return "";
        }
        return name(value.getClass()) + "@" + Integer.toHexString(System.identityHashCode(value));
    }

    private static boolean areEqual(Object expected, Object actual) {
        return expected == null ? actual == null : expected.equals(actual);
    }

    static void equal(Object expected, Object actual, Object message) {
        if (!areEqual(expected, actual)) {
            throw Findings.compared(failure(message, difference(expected, actual), null), expected, actual);
        }
    }

    static void notEqual(Object expected, Object actual, Object message) {
        if (areEqual(expected, actual)) {
            throw failure(message, "expected: not equal but was: <" + actual + ">", null);
        }
    }

    private static boolean areClose(Number expected, Number actual, Number delta) {
        if (!(delta.doubleValue() >= 0)) {
            throw failure(null, "positive delta expected but was: <" + delta + ">", null);
        }
        double gap = expected instanceof Float ? expected.floatValue() - actual.floatValue() : expected.doubleValue() - actual.doubleValue();
        return expected.equals(actual) || Math.abs(gap) <= delta.doubleValue();
    }

    static void equalWithin(Number expected, Number actual, Number delta, Object message) {
        if (!areClose(expected, actual, delta)) {
            equal(expected, actual, message);
        }
    }

    static void notEqualWithin(Number expected, Number actual, Number delta, Object message) {
        if (areClose(expected, actual, delta)) {
            notEqual(actual, actual, message);
        }
    }

    static void same(Object expected, Object actual, Object message) {
        if (expected != actual) {
            throw Findings.compared(failure(message, difference(expected, actual), null), expected, actual);
        }
    }

    static void notSame(Object expected, Object actual, Object message) {
        if (expected == actual) {
            throw failure(message, "expected: not same but was: <" + actual + ">", null);
        }
    }

    static void notNull(Object actual, Object message) {
        if (actual == null) {
            throw failure(message, "expected: not <null>", null);
        }
    }

    /** Two arrays or two iterables, which lie at `path` inside the outermost. */
    static void sequences(String kind, Object expected, Object actual, Number delta, String path, Object message) {
        try {
            compareSequences(kind, expected, actual, delta, path, message);
        } catch (AssertionFailedError failure) {
            throw Findings.compared(failure, expected, actual);
        }
    }

    private static void compareSequences(String kind, Object expected, Object actual, Number delta, String path, Object message) {
        if (expected == actual) {
            return;
        }
        String where = path.isEmpty() ? "" : " at index " + path;
        if (expected == null || actual == null) {
            throw failure(message, (expected == null ? "expected " : "actual ") + kind + " was <null>" + where, null);
        }
        boolean isArray = kind.equals("array");
        List<Object> wanted = isArray ? AnyArray.elements(expected) : elements((Iterable<?>) expected);
        List<Object> got = isArray ? AnyArray.elements(actual) : elements((Iterable<?>) actual);
        int common = isArray && wanted.size() != got.size() ? 0 : Math.min(wanted.size(), got.size());
        for (int i = 0; i < common; i++) {
            Object one = wanted.get(i);
            Object other = got.get(i);
            if (delta != null ? areClose((Number) one, (Number) other, delta) : Objects.equals(one, other)) {
                continue;
            }
            boolean areNested = isArray
                ? one instanceof Object[] && other instanceof Object[] || AnyArray.isArray(one) && one.getClass().isInstance(other)
                : one instanceof Iterable && other instanceof Iterable;
            if (areNested || (isArray ? AnyArray.isArray(one == null ? other : one) : (one == null ? other : one) instanceof Iterable) && (one == null || other == null)) {
                sequences(kind, one, other, null, path + "[" + i + "]", message);
            } else {
                throw failure(message, kind + " contents differ at index " + path + "[" + i + "], " + difference(one, other), null);
            }
        }
        if (wanted.size() != got.size()) {
            throw failure(message, kind + " lengths differ" + where + ", " + difference(wanted.size(), got.size()), null);
        }
    }

    private static List<Object> elements(Iterable<?> iterable) {
        List<Object> elements = new ArrayList<>();
        for (Object element : iterable) {
            elements.add(element);
        }
        return elements;
    }

    static <T> T instance(Class<T> type, Object actual, Object message) {
        if (type.isInstance(actual)) {
            return (T) actual;
        }
        String reason = actual == null ? "Unexpected null value, " : "Unexpected type, ";
        throw failure(message, reason + difference(type, actual == null ? null : actual.getClass()), null);
    }

    static <T> T thrown(Class<T> type, boolean isExact, Executable code, Object message) {
        try {
            code.execute();
        } catch (Throwable thrown) {
            if (isExact ? (Object) thrown.getClass() == type : type.isInstance(thrown)) {
                return (T) thrown;
            }
            throw from(thrown, failure(message, "Unexpected exception type thrown, " + difference(type, thrown.getClass()), thrown));
        }
        throw failure(message, "Expected " + name(type) + " to be thrown, but nothing was thrown.", null);
    }

    /** The stepper should open where the trouble began. */
    private static AssertionError from(Throwable origin, AssertionError failure) {
        Launcher.copyTrace(origin, failure);
        return failure;
    }

    static ThrowingSupplier<Object> supplier(Executable code) {
        return () -> {
            code.execute();
            return null;
        };
    }

    static <T> T nothingThrown(ThrowingSupplier<T> code, Object message) {
        try {
            return code.get();
        } catch (Throwable thrown) {
            String detail = text(thrown.getMessage());
            String reason = "Unexpected exception thrown: " + thrown.getClass().getName() + (detail.isEmpty() ? "" : ": " + detail);
            throw from(thrown, failure(message, reason, thrown));
        }
    }

    static <T> T inTime(long millis, boolean isPreemptive, ThrowingSupplier<T> code, Object message) {
        List<T> result = new ArrayList<>();
        // Without preemption JUnit waits for the end, to say by how much. Endless code has none.
        long patience = isPreemptive ? millis : millis + GRACE_MILLIS;
        long start = TestHost.time();
        try {
            Limits.within(patience, () -> result.add(code.get()), () -> failure(message,
                isPreemptive ? "execution timed out after " + millis + " ms" : exceeded(millis, "more than " + GRACE_MILLIS), null));
        } catch (Throwable thrown) {
            throw Launcher.rethrow(thrown);
        }
        long excess = (TestHost.time() - start) / TestHost.workPerMillisecond() - millis;
        if (!isPreemptive && excess > 0) {
            throw failure(message, exceeded(millis, "" + excess), null);
        }
        return result.getFirst();
    }

    private static String exceeded(long millis, String excess) {
        return "execution exceeded timeout of " + millis + " ms by " + excess + " ms";
    }

    static void all(String heading, Collection<Executable> checks) {
        List<Throwable> failures = new ArrayList<>();
        for (Executable check : checks) {
            try {
                check.execute();
            } catch (Throwable thrown) {
                failures.add(thrown);
            }
        }
        if (!failures.isEmpty()) {
            throw from(failures.getFirst(), new MultipleFailuresError(heading, failures));
        }
    }
}
