package org.hamcrest;

/** The matchers that come with JUnit 4. */
public class CoreMatchers {
    public static <T> Matcher<T> equalTo(T expected) {
        Check<T> check = new Check<>(() -> Check.show(expected), actual -> Matching.areEqual(actual, expected));
        check.expected = () -> expected;
        return check;
    }

    public static Matcher<Object> equalToObject(Object expected) {
        return equalTo(expected);
    }

    public static <T> Matcher<T> is(Matcher<T> matcher) {
        Check<T> check = new Check<>(null, () -> "is " + Check.words(matcher), matcher::matches, actual -> Check.mismatch(matcher, actual));
        check.expected = matcher instanceof Check<?> inner ? inner.expected : null;
        return check;
    }

    public static <T> Matcher<T> is(T expected) {
        return is(CoreMatchers.<T>equalTo(expected));
    }

    public static <T> Matcher<T> isA(Class<?> type) {
        return is(Matching.<T>instance(type));
    }

    public static <T> Matcher<T> not(Matcher<T> matcher) {
        return new Check<>(() -> "not " + Check.words(matcher), actual -> !matcher.matches(actual));
    }

    public static <T> Matcher<T> not(T value) {
        return not(CoreMatchers.<T>equalTo(value));
    }

    public static Matcher<Object> anything() {
        return new Check<>(() -> "ANYTHING", actual -> true);
    }

    public static Matcher<Object> nullValue() {
        return new Check<>(() -> "null", actual -> actual == null);
    }

    public static <T> Matcher<T> nullValue(Class<T> type) {
        return (Matcher<T>) nullValue();
    }

    public static Matcher<Object> notNullValue() {
        return not(nullValue());
    }

    public static <T> Matcher<T> notNullValue(Class<T> type) {
        return (Matcher<T>) notNullValue();
    }

    public static <T> Matcher<T> sameInstance(T expected) {
        return new Check<>(() -> "sameInstance(" + Check.show(expected) + ")", actual -> actual == expected);
    }

    public static <T> Matcher<T> theInstance(T expected) {
        return sameInstance(expected);
    }

    public static <T> Matcher<T> instanceOf(Class<?> type) {
        return Matching.instance(type);
    }

    public static <T> Matcher<T> any(Class<T> type) {
        return Matching.instance(type);
    }

    public static <T> Matcher<T> allOf(Matcher<? super T>... matchers) {
        return Matching.all(Matching.list(matchers));
    }

    public static <T> Matcher<T> allOf(Iterable<Matcher<? super T>> matchers) {
        return Matching.all(Matching.list(matchers));
    }

    public static <T> Matcher<T> anyOf(Matcher<? super T>... matchers) {
        return Matching.any(Matching.list(matchers));
    }

    public static <T> Matcher<T> anyOf(Iterable<Matcher<? super T>> matchers) {
        return Matching.any(Matching.list(matchers));
    }

    public static Matcher<String> containsString(String part) {
        return Matching.text("containing", part, "", text -> text.contains(part));
    }

    public static Matcher<String> containsStringIgnoringCase(String part) {
        return Matching.text("containing", part, " ignoring case", text -> text.toLowerCase().contains(part.toLowerCase()));
    }

    public static Matcher<String> startsWith(String part) {
        return Matching.text("starting with", part, "", text -> text.startsWith(part));
    }

    public static Matcher<String> startsWithIgnoringCase(String part) {
        return Matching.text("starting with", part, " ignoring case", text -> text.toLowerCase().startsWith(part.toLowerCase()));
    }

    public static Matcher<String> endsWith(String part) {
        return Matching.text("ending with", part, "", text -> text.endsWith(part));
    }

    public static Matcher<String> endsWithIgnoringCase(String part) {
        return Matching.text("ending with", part, " ignoring case", text -> text.toLowerCase().endsWith(part.toLowerCase()));
    }

    public static <T> Matcher<Iterable<? super T>> hasItem(Matcher<? super T> matcher) {
        return Matching.containing(Iterable.class, "a collection", matcher);
    }

    public static <T> Matcher<Iterable<? super T>> hasItem(T item) {
        return Matching.containing(Iterable.class, "a collection", equalTo(item));
    }

    public static <T> Matcher<Iterable<T>> hasItems(Matcher<? super T>... matchers) {
        return Matching.containingAll(Matching.list(matchers));
    }

    public static <T> Matcher<Iterable<T>> hasItems(T... items) {
        return Matching.containingAll(Matching.equalToEach(items));
    }

    public static <T> Matcher<Iterable<? extends T>> everyItem(Matcher<T> matcher) {
        return Matching.every(matcher);
    }
}
