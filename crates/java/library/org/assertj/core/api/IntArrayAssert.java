package org.assertj.core.api;

/** Assertions on an array of {@code int}. */
public class IntArrayAssert extends AbstractEnumerableAssert<IntArrayAssert, int[]> {
    IntArrayAssert(int[] actual) {
        super(actual);
    }

    public IntArrayAssert contains(int... values) {
        return checkContains(values);
    }

    public IntArrayAssert doesNotContain(int... values) {
        return checkLacks(values);
    }

    public IntArrayAssert containsOnly(int... values) {
        return checkOnly(values);
    }

    public IntArrayAssert containsExactly(int... values) {
        return checkExactly(values);
    }

    public IntArrayAssert containsExactlyInAnyOrder(int... values) {
        return checkInAnyOrder(values);
    }
}
