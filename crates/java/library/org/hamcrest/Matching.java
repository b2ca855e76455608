package org.hamcrest;

import java.internal.AnyArray;
import java.internal.Mirror;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The matchers that take more than a line. */
final class Matching {
    private Matching() {}

    static boolean areEqual(Object actual, Object expected) {
        if (!AnyArray.isArray(actual) || !AnyArray.isArray(expected)) {
            return actual == null ? expected == null : expected != null && actual.equals(expected);
        }
        int length = Array.getLength(actual);
        boolean isEqual = length == Array.getLength(expected);
        for (int i = 0; isEqual && i < length; i++) {
            isEqual = areEqual(Array.get(actual, i), Array.get(expected, i));
        }
        return isEqual;
    }

    static List<Matcher<?>> equalToEach(Object[] values) {
        List<Matcher<?>> matchers = new ArrayList<>();
        for (Object value : values) {
            matchers.add(CoreMatchers.equalTo(value));
        }
        return matchers;
    }

    static List<Matcher<?>> list(Object matchers) {
        return (List<Matcher<?>>) (Object) items(matchers);
    }

    static List<Object> items(Object many) {
        if (AnyArray.isArray(many)) {
            return AnyArray.elements(many);
        }
        List<Object> items = new ArrayList<>();
        for (Object item : (Iterable<?>) many) {
            items.add(item);
        }
        return items;
    }

    private static Matcher<?> first(List<Matcher<?>> matchers, Object actual, boolean matches) {
        for (Matcher<?> matcher : matchers) {
            if (matcher.matches(actual) == matches) {
                return matcher;
            }
        }
        return null;
    }

    static <T> Matcher<T> all(List<Matcher<?>> matchers) {
        return new Check<>(null, () -> "(" + Check.join(matchers, " and ", Check::words) + ")", actual -> first(matchers, actual, false) == null, actual -> {
            Matcher<?> failed = first(matchers, actual, false);
            return Check.words(failed) + " " + Check.mismatch(failed, actual);
        });
    }

    static <T> Matcher<T> any(List<Matcher<?>> matchers) {
        return new Check<>(() -> "(" + Check.join(matchers, " or ", Check::words) + ")", actual -> first(matchers, actual, true) != null);
    }

    static <T> Matcher<T> instance(Class<?> type) {
        return new Check<>(null, () -> "an instance of " + type.getName(), Mirror.wrapper(type)::isInstance,
            actual -> actual == null ? "null" : Check.show(actual) + " is a " + Check.className(actual));
    }

    static Matcher<String> text(String relation, String part, String manner, Predicate<String> test) {
        return new Check<>(String.class, () -> "a string " + relation + " " + Check.show(part) + manner, actual -> test.test((String) actual),
            actual -> "was \"" + actual + "\"");
    }

    /** Matches a part of a value, such as its size. */
    static <T> Matcher<T> feature(Class<?> type, String wanted, String name, Matcher<?> matcher, Function<Object, Object> part) {
        return new Check<>(type, () -> wanted + " " + Check.words(matcher), actual -> matcher.matches(part.apply(actual)),
            actual -> name + " " + Check.mismatch(matcher, part.apply(actual)));
    }

    static <T> Matcher<T> ordered(Object bound, int lowest, int highest) {
        String[] relations = {"less than", "equal to", "greater than"};
        String wanted = relations[lowest + 1] + (lowest == highest ? "" : " or " + relations[highest + 1]);
        ToIntFunction<Object> order = actual -> Integer.signum(((Comparable<Object>) actual).compareTo(bound));
        return new Check<>(Comparable.class, () -> "a value " + wanted + " " + Check.show(bound), actual -> {
            try {
                int sign = order.applyAsInt(actual);
                return lowest <= sign && sign <= highest;
            } catch (ClassCastException unlike) {
                return false;
            }
        }, actual -> Check.show(actual) + " was " + relations[order.applyAsInt(actual) + 1] + " " + Check.show(bound));
    }

    static Matcher<Double> close(double value, double error) {
        return new Check<>(Double.class, "a numeric value within <" + error + "> of <" + value + ">", actual -> {
            double excess = Math.abs((Double) actual - value) - error;
            return excess <= 0 ? null : "<" + actual + "> differed by <" + excess + "> more than delta <" + error + ">";
        });
    }

    private static Object[] find(Object many, Matcher<?> matcher, boolean matches) {
        for (Object item : items(many)) {
            if (matcher.matches(item) == matches) {
                return new Object[] {item};
            }
        }
        return null;
    }

    static <T> Matcher<T> containing(Class<?> type, String noun, Matcher<?> matcher) {
        return new Check<>(type, () -> noun + " containing " + Check.words(matcher), actual -> find(actual, matcher, true) != null,
            actual -> items(actual).isEmpty() ? "was empty" : "mismatches were: [" + Check.join(items(actual), ", ", item -> Check.mismatch(matcher, item)) + "]");
    }

    static <T> Matcher<T> containingAll(List<Matcher<?>> matchers) {
        matchers.replaceAll(matcher -> containing(Iterable.class, "a collection", matcher));
        return all(matchers);
    }

    static <T> Matcher<T> every(Matcher<?> matcher) {
        return new Check<>(Iterable.class, () -> "every item is " + Check.words(matcher), actual -> find(actual, matcher, false) == null,
            actual -> "an item " + Check.mismatch(matcher, find(actual, matcher, false)[0]));
    }

    static <T> Matcher<T> inOrder(Class<?> type, String noun, List<Matcher<?>> matchers) {
        if (matchers.isEmpty() && type == Iterable.class) {
            throw new IllegalArgumentException("Should specify at least one expected element");
        }
        Function<Object, String> fault = actual -> {
            List<Object> items = items(actual);
            for (int i = 0; i < Math.min(items.size(), matchers.size()); i++) {
                if (!matchers.get(i).matches(items.get(i))) {
                    return "item " + i + ": " + Check.mismatch(matchers.get(i), items.get(i));
                }
            }
            if (items.size() > matchers.size()) {
                return "not matched: " + Check.show(items.get(matchers.size()));
            }
            return items.size() == matchers.size() ? null : "no item was " + Check.words(matchers.get(items.size()));
        };
        return new Check<>(type, () -> noun + "[" + Check.join(matchers, ", ", Check::words) + "]", actual -> fault.apply(actual) == null, fault);
    }

    static <T> Matcher<T> inAnyOrder(Class<?> type, String noun, List<Matcher<?>> matchers) {
        Function<Object, String> fault = actual -> {
            List<Matcher<?>> left = new ArrayList<>(matchers);
            List<Object> items = items(actual);
            for (Object item : items) {
                if (left.isEmpty()) {
                    return "no match for: " + Check.show(item);
                }
                if (!left.remove(first(left, item, true))) {
                    return "not matched: " + Check.show(item);
                }
            }
            return left.isEmpty() ? null : "no item matches: " + Check.join(left, ", ", Check::words) + " in [" + Check.join(items, ", ", Check::show) + "]";
        };
        return new Check<>(type, () -> noun + "[" + Check.join(matchers, ", ", Check::words) + "] in any order", actual -> fault.apply(actual) == null, fault);
    }

    static <T> Matcher<T> entry(Matcher<?> key, Matcher<?> value) {
        return new Check<>(Map.class, () -> "map containing [" + Check.words(key) + "->" + Check.words(value) + "]", actual -> {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) actual).entrySet()) {
                if (key.matches(entry.getKey()) && value.matches(entry.getValue())) {
                    return true;
                }
            }
            return false;
        }, actual -> "map was [" + Check.join(items(((Map<?, ?>) actual).entrySet()), ", ", Check::show) + "]");
    }
}
