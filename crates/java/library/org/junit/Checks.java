package org.junit;

import java.internal.AnyArray;
import java.internal.Findings;
import java.internal.Launcher;
import java.internal.Mirror;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import org.junit.function.ThrowingRunnable;

/** The work behind the assertions of JUnit 4. Those of JUnit 3 differ in what they throw. */
class Checks {
    /** How much is shown of what two strings share, on each side of their difference. */
    private static final int CONTEXT = 20;

    protected AssertionError failure(String message) {
        return message == null ? new AssertionError() : new AssertionError(message);
    }

    protected AssertionError textFailure(String message, String expected, String actual) {
        return new ComparisonFailure(message, expected, actual);
    }

    void require(boolean holds, String message) {
        if (!holds) {
            throw failure(message);
        }
    }

    private static String prefix(String message, String separator) {
        return message == null || message.isEmpty() ? "" : message + separator;
    }

    private static String difference(Object expected, Object actual) {
        String wanted = String.valueOf(expected);
        String got = String.valueOf(actual);
        if (Objects.equals(wanted, got)) {
            return "expected: " + className(expected) + "<" + wanted + "> but was: " + className(actual) + "<" + got + ">";
        }
        return "expected:<" + wanted + "> but was:<" + got + ">";
    }

    private static String className(Object value) {
        return value == null ? "null" : Mirror.isStandIn(value.getClass()) ? "" : value.getClass().getName();
    }

    /** Puts brackets round the part in which two strings differ. */
    static String compare(String message, String expected, String actual) {
        if (expected == null || actual == null || expected.equals(actual)) {
            return prefix(message, " ") + difference(expected, actual);
        }
        int shorter = Math.min(expected.length(), actual.length());
        int start = 0;
        while (start < shorter && expected.charAt(start) == actual.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (start + tail < shorter && expected.charAt(expected.length() - 1 - tail) == actual.charAt(actual.length() - 1 - tail)) {
            tail++;
        }
        return prefix(message, " ") + difference(bracket(expected, start, tail), bracket(actual, start, tail));
    }

    private static String bracket(String text, int start, int tail) {
        int end = text.length() - tail;
        String before = start > CONTEXT ? "..." + text.substring(start - CONTEXT, start) : text.substring(0, start);
        String after = tail > CONTEXT ? text.substring(end, end + CONTEXT) + "..." : text.substring(end);
        return before + "[" + text.substring(start, end) + "]" + after;
    }

    private static boolean areEqual(Object expected, Object actual) {
        return expected == null ? actual == null : expected.equals(actual);
    }

    void equal(Object expected, Object actual, String message) {
        if (areEqual(expected, actual)) {
            return;
        }
        if (expected instanceof String wanted && actual instanceof String got) {
            throw Findings.compared(textFailure(message, wanted, got), expected, actual);
        }
        throw Findings.compared(failure(prefix(message, " ") + difference(expected, actual)), expected, actual);
    }

    void equalObjects(Object expected, Object actual, String message) {
        if (!areEqual(expected, actual)) {
            throw Findings.compared(failure(prefix(message, " ") + "expected:<" + expected + "> but was:<" + actual + ">"), expected, actual);
        }
    }

    void notEqual(Object expected, Object actual, String message) {
        if (areEqual(expected, actual)) {
            throw failure((message == null ? "Values should be different" : message) + ". Actual: " + actual);
        }
    }

    private static boolean areClose(Number expected, Number actual, Number delta) {
        double gap = expected instanceof Float ? expected.floatValue() - actual.floatValue() : expected.doubleValue() - actual.doubleValue();
        return expected.equals(actual) || Math.abs(gap) <= delta.doubleValue();
    }

    void equalWithin(Number expected, Number actual, Number delta, String message) {
        if (!areClose(expected, actual, delta)) {
            equal(expected, actual, message);
        }
    }

    void notEqualWithin(Number expected, Number actual, Number delta, String message) {
        if (areClose(expected, actual, delta)) {
            notEqual(actual, actual, message);
        }
    }

    void isNull(Object actual, String message) {
        if (actual != null) {
            throw Findings.compared(failure((message == null ? "" : message + " ") + "expected null, but was:<" + actual + ">"), null, actual);
        }
    }

    void same(Object expected, Object actual, String message) {
        if (expected != actual) {
            String reason = "expected same:<" + expected + "> was not:<" + actual + ">";
            throw Findings.compared(failure((message == null ? "" : message + " ") + reason), expected, actual);
        }
    }

    void notSame(Object expected, Object actual, String message) {
        require(expected != actual, (message == null ? "" : message + " ") + "expected not same");
    }

    /** The arrays lie at `path` inside the outermost. */
    void arrays(Object expected, Object actual, Number delta, String path, String message) {
        try {
            compareArrays(expected, actual, delta, path, message);
        } catch (AssertionError failure) {
            throw Findings.compared(failure, expected, actual);
        }
    }

    private void compareArrays(Object expected, Object actual, Number delta, String path, String message) {
        if (expected == actual) {
            return;
        }
        String header = message == null ? "" : message + ": ";
        require(expected != null, header + "expected array was null");
        require(actual != null, header + "actual array was null");
        List<Object> wanted = AnyArray.elements(expected);
        List<Object> got = AnyArray.elements(actual);
        if (wanted.size() != got.size()) {
            header += "array lengths differed, expected.length=" + wanted.size() + " actual.length=" + got.size() + "; ";
        }
        for (int i = 0; i < Math.max(wanted.size(), got.size()); i++) {
            Object one = elementOrEnd(wanted, got, i);
            Object other = elementOrEnd(got, wanted, i);
            if (AnyArray.isArray(one) && AnyArray.isArray(other)) {
                arrays(one, other, delta, path + "[" + i + "]", message);
                continue;
            }
            boolean isPastEnd = i >= Math.min(wanted.size(), got.size());
            if (isPastEnd || !(delta == null ? areEqual(one, other) : areClose((Number) one, (Number) other, delta))) {
                String detail = !isPastEnd && one instanceof String first && other instanceof String second
                    ? compare(null, first, second) : difference(one, other);
                throw failure(header + "arrays first differed at element " + path + "[" + i + "]; " + detail);
            }
        }
    }

    private static Object elementOrEnd(List<Object> elements, List<Object> others, int index) {
        if (index >= elements.size()) {
            return "end of array";
        }
        Object element = elements.get(index);
        if (index >= others.size() && AnyArray.isArray(element)) {
            return element.getClass().getComponentType().getSimpleName() + "[" + Array.getLength(element) + "]";
        }
        return element;
    }

    <T> T thrown(Class<T> type, ThrowingRunnable code, String message) {
        try {
            code.run();
        } catch (Throwable thrown) {
            if (type.isInstance(thrown)) {
                return (T) thrown;
            }
            String reason = "unexpected exception type thrown; " + difference(name(type), name(thrown.getClass()));
            AssertionError wrong = new AssertionError(prefix(message, ": ") + reason, thrown);
            Launcher.copyTrace(thrown, wrong);
            throw wrong;
        }
        throw failure(prefix(message, ": ") + "expected " + name(type) + " to be thrown, but nothing was thrown");
    }

    private static String name(Class<?> type) {
        return type.getCanonicalName() == null ? type.getName() : type.getCanonicalName();
    }
}
