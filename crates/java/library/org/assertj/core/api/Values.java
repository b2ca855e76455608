package org.assertj.core.api;

import java.internal.AnyArray;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Function;

/** How AssertJ compares and shows values. */
final class Values {
    /** Elements that take more than this are put on lines of their own. */
    private static final int LINE_LENGTH = 80;

    private Values() {}

    static String format(String text, Object[] arguments) {
        return arguments == null || arguments.length == 0 ? text : String.format(text, arguments);
    }

    static boolean areEqual(Object actual, Object expected) {
        if (actual instanceof Map.Entry<?, ?> one && expected instanceof Map.Entry<?, ?> other) {
            return areEqual(one.getKey(), other.getKey()) && areEqual(one.getValue(), other.getValue());
        }
        return AnyArray.isArray(actual) ? Objects.deepEquals(actual, expected) : actual == null ? expected == null : actual.equals(expected);
    }

    static List<Object> list(Object many) {
        if (AnyArray.isArray(many)) {
            return AnyArray.elements(many);
        }
        List<Object> items = new ArrayList<>();
        for (Object item : many instanceof Map<?, ?> map ? map.entrySet() : (Iterable<?>) many) {
            items.add(item);
        }
        return items;
    }

    static <T> Object[] partsOf(T whole, Function<? super T, ?>[] getters) {
        Object[] parts = new Object[getters.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = getters[i].apply(whole);
        }
        return parts;
    }

    static int indexOf(List<Object> items, Object wanted) {
        for (int i = 0; i < items.size(); i++) {
            if (areEqual(items.get(i), wanted)) {
                return i;
            }
        }
        return -1;
    }

    /** Those of `items` that are, or are not, among the others, each once. */
    static List<Object> select(List<Object> items, List<Object> others, boolean areAmong) {
        List<Object> selected = new ArrayList<>();
        for (Object item : items) {
            if (indexOf(others, item) >= 0 == areAmong && indexOf(selected, item) < 0) {
                selected.add(item);
            }
        }
        return selected;
    }

    /** Each of the others cancels one item. */
    static List<Object> minus(List<Object> items, List<Object> others) {
        List<Object> left = new ArrayList<>(items);
        for (Object other : others) {
            int index = indexOf(left, other);
            if (index >= 0) {
                left.remove(index);
            }
        }
        return left;
    }

    static String show(Object value) {
        if (value instanceof Collection || AnyArray.isArray(value)) {
            String line = join(list(value), ", ");
            return "[" + (line.length() + 2 > LINE_LENGTH ? join(list(value), ",\n    ") : line) + "]";
        }
        return switch (value) {
            case null -> "null";
            case String text -> '"' + text + '"';
            case Character unit -> "'" + unit + "'";
            case Long number -> number + "L";
            case Float number -> number + "f";
            case Class<?> type -> String.valueOf(type.getCanonicalName());
            case Map<?, ?> map -> show(map);
            default -> value.toString();
        };
    }

    private static String show(Map<?, ?> map) {
        List<Map.Entry<?, ?>> entries = new ArrayList<>(map.entrySet());
        try {
            entries.sort((one, other) -> ((Comparable<Object>) one.getKey()).compareTo(other.getKey()));
        } catch (ClassCastException | NullPointerException unordered) {
            entries = new ArrayList<>(map.entrySet());
        }
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Map.Entry<?, ?> entry : entries) {
            text.add(show(entry.getKey()) + "=" + show(entry.getValue()));
        }
        return text.toString();
    }

    private static String join(List<Object> items, String separator) {
        StringJoiner text = new StringJoiner(separator);
        for (Object item : items) {
            text.add(show(item));
        }
        return text.toString();
    }
}
