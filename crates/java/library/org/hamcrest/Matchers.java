package org.hamcrest;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The common matchers. */
public class Matchers extends CoreMatchers {
    public static <T extends Comparable<T>> Matcher<T> lessThan(T bound) {
        return Matching.ordered(bound, -1, -1);
    }

    public static <T extends Comparable<T>> Matcher<T> lessThanOrEqualTo(T bound) {
        return Matching.ordered(bound, -1, 0);
    }

    public static <T extends Comparable<T>> Matcher<T> comparesEqualTo(T bound) {
        return Matching.ordered(bound, 0, 0);
    }

    public static <T extends Comparable<T>> Matcher<T> greaterThanOrEqualTo(T bound) {
        return Matching.ordered(bound, 0, 1);
    }

    public static <T extends Comparable<T>> Matcher<T> greaterThan(T bound) {
        return Matching.ordered(bound, 1, 1);
    }

    public static Matcher<Double> closeTo(double value, double error) {
        return Matching.close(value, error);
    }

    public static <E> Matcher<Collection<? extends E>> hasSize(int size) {
        return Matching.feature(Collection.class, "a collection with size", "collection size", equalTo(size), actual -> ((Collection<?>) actual).size());
    }

    public static <E> Matcher<Collection<? extends E>> hasSize(Matcher<? super Integer> size) {
        return Matching.feature(Collection.class, "a collection with size", "collection size", size, actual -> ((Collection<?>) actual).size());
    }

    public static <E> Matcher<Iterable<E>> iterableWithSize(int size) {
        return Matching.feature(Iterable.class, "an iterable with size", "iterable size", equalTo(size), actual -> Matching.items(actual).size());
    }

    public static <E> Matcher<Iterable<E>> iterableWithSize(Matcher<? super Integer> size) {
        return Matching.feature(Iterable.class, "an iterable with size", "iterable size", size, actual -> Matching.items(actual).size());
    }

    public static <E> Matcher<E[]> arrayWithSize(int size) {
        return Matching.feature(Object[].class, "an array with size", "array size", equalTo(size), actual -> ((Object[]) actual).length);
    }

    public static <E> Matcher<E[]> arrayWithSize(Matcher<? super Integer> size) {
        return Matching.feature(Object[].class, "an array with size", "array size", size, actual -> ((Object[]) actual).length);
    }

    public static <K, V> Matcher<Map<? extends K, ? extends V>> aMapWithSize(int size) {
        return Matching.feature(Map.class, "a map with size", "map size", equalTo(size), actual -> ((Map<?, ?>) actual).size());
    }

    public static <K, V> Matcher<Map<? extends K, ? extends V>> aMapWithSize(Matcher<? super Integer> size) {
        return Matching.feature(Map.class, "a map with size", "map size", size, actual -> ((Map<?, ?>) actual).size());
    }

    public static <T> Matcher<T> hasToString(String text) {
        return Matching.feature(Object.class, "with toString()", "toString()", equalTo(text), Object::toString);
    }

    public static <T> Matcher<T> hasToString(Matcher<? super String> text) {
        return Matching.feature(Object.class, "with toString()", "toString()", text, Object::toString);
    }

    public static <E> Matcher<Collection<? extends E>> empty() {
        return new Check<>(Collection.class, () -> "an empty collection", actual -> ((Collection<?>) actual).isEmpty(), Check::show);
    }

    public static <E> Matcher<Iterable<? extends E>> emptyIterable() {
        return new Check<>(Iterable.class, () -> "an empty iterable", actual -> !((Iterable<?>) actual).iterator().hasNext(),
            actual -> "[" + Check.join(Matching.items(actual), ",", Check::show) + "]");
    }

    public static Matcher<String> emptyString() {
        return new Check<>(() -> "an empty string", ""::equals);
    }

    public static Matcher<String> isEmptyString() {
        return emptyString();
    }

    public static Matcher<String> emptyOrNullString() {
        return Matching.any(List.of(nullValue(), emptyString()));
    }

    public static Matcher<String> isEmptyOrNullString() {
        return emptyOrNullString();
    }

    public static Matcher<String> equalToIgnoringCase(String expected) {
        return Matching.text("equal to", expected, " ignoring case", expected::equalsIgnoreCase);
    }

    public static Matcher<String> matchesPattern(String pattern) {
        return new Check<>(() -> "a string matching the pattern '" + pattern + "'", actual -> actual instanceof String text && text.matches(pattern));
    }

    public static <T> Matcher<T> in(Collection<T> values) {
        return new Check<>(() -> "one of {" + Check.join(values, ", ", Check::show) + "}", values::contains);
    }

    public static <T> Matcher<T> isIn(Collection<T> values) {
        return in(values);
    }

    public static <T> Matcher<T> in(T[] values) {
        return in(Arrays.asList(values));
    }

    public static <T> Matcher<T> isIn(T[] values) {
        return in(values);
    }

    public static <T> Matcher<T> oneOf(T... values) {
        return in(Arrays.asList(values));
    }

    public static <T> Matcher<T> isOneOf(T... values) {
        return in(Arrays.asList(values));
    }

    public static <E> Matcher<Iterable<? extends E>> contains(E... items) {
        return Matching.inOrder(Iterable.class, "iterable containing ", Matching.equalToEach(items));
    }

    public static <E> Matcher<Iterable<? extends E>> contains(Matcher<? super E>... matchers) {
        return Matching.inOrder(Iterable.class, "iterable containing ", Matching.list(matchers));
    }

    public static <E> Matcher<Iterable<? extends E>> contains(List<Matcher<? super E>> matchers) {
        return Matching.inOrder(Iterable.class, "iterable containing ", Matching.list(matchers));
    }

    public static <E> Matcher<Iterable<? extends E>> contains(Matcher<? super E> matcher) {
        return Matching.inOrder(Iterable.class, "iterable containing ", List.of(matcher));
    }

    public static <E> Matcher<Iterable<? extends E>> containsInAnyOrder(E... items) {
        return Matching.inAnyOrder(Iterable.class, "iterable with items ", Matching.equalToEach(items));
    }

    public static <E> Matcher<Iterable<? extends E>> containsInAnyOrder(Matcher<? super E>... matchers) {
        return Matching.inAnyOrder(Iterable.class, "iterable with items ", Matching.list(matchers));
    }

    public static <E> Matcher<Iterable<? extends E>> containsInAnyOrder(Collection<Matcher<? super E>> matchers) {
        return Matching.inAnyOrder(Iterable.class, "iterable with items ", Matching.list(matchers));
    }

    public static <E> Matcher<E[]> arrayContaining(E... items) {
        return Matching.inOrder(Object[].class, "", Matching.equalToEach(items));
    }

    public static <E> Matcher<E[]> arrayContaining(Matcher<? super E>... matchers) {
        return Matching.inOrder(Object[].class, "", Matching.list(matchers));
    }

    public static <E> Matcher<E[]> arrayContaining(List<Matcher<? super E>> matchers) {
        return Matching.inOrder(Object[].class, "", Matching.list(matchers));
    }

    public static <E> Matcher<E[]> arrayContainingInAnyOrder(E... items) {
        return Matching.inAnyOrder(Object[].class, "", Matching.equalToEach(items));
    }

    public static <E> Matcher<E[]> arrayContainingInAnyOrder(Matcher<? super E>... matchers) {
        return Matching.inAnyOrder(Object[].class, "", Matching.list(matchers));
    }

    public static <E> Matcher<E[]> arrayContainingInAnyOrder(Collection<Matcher<? super E>> matchers) {
        return Matching.inAnyOrder(Object[].class, "", Matching.list(matchers));
    }

    public static <K> Matcher<Map<? extends K, ?>> hasKey(K key) {
        return Matching.entry(equalTo(key), anything());
    }

    public static <K> Matcher<Map<? extends K, ?>> hasKey(Matcher<? super K> key) {
        return Matching.entry(key, anything());
    }

    public static <V> Matcher<Map<?, ? extends V>> hasValue(V value) {
        return Matching.entry(anything(), equalTo(value));
    }

    public static <V> Matcher<Map<?, ? extends V>> hasValue(Matcher<? super V> value) {
        return Matching.entry(anything(), value);
    }

    public static <K, V> Matcher<Map<? extends K, ? extends V>> hasEntry(K key, V value) {
        return Matching.entry(equalTo(key), equalTo(value));
    }

    public static <K, V> Matcher<Map<? extends K, ? extends V>> hasEntry(Matcher<? super K> key, Matcher<? super V> value) {
        return Matching.entry(key, value);
    }
}
