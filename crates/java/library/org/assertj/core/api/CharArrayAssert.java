package org.assertj.core.api;

/** Assertions on an array of {@code char}. */
public class CharArrayAssert extends AbstractEnumerableAssert<CharArrayAssert, char[]> {
    CharArrayAssert(char[] actual) {
        super(actual);
    }

    public CharArrayAssert contains(char... values) {
        return checkContains(values);
    }

    public CharArrayAssert doesNotContain(char... values) {
        return checkLacks(values);
    }

    public CharArrayAssert containsOnly(char... values) {
        return checkOnly(values);
    }

    public CharArrayAssert containsExactly(char... values) {
        return checkExactly(values);
    }

    public CharArrayAssert containsExactlyInAnyOrder(char... values) {
        return checkInAnyOrder(values);
    }
}
