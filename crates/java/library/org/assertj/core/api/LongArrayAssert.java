package org.assertj.core.api;

/** Assertions on an array of {@code long}. */
public class LongArrayAssert extends AbstractEnumerableAssert<LongArrayAssert, long[]> {
    LongArrayAssert(long[] actual) {
        super(actual);
    }

    public LongArrayAssert contains(long... values) {
        return checkContains(values);
    }

    public LongArrayAssert doesNotContain(long... values) {
        return checkLacks(values);
    }

    public LongArrayAssert containsOnly(long... values) {
        return checkOnly(values);
    }

    public LongArrayAssert containsExactly(long... values) {
        return checkExactly(values);
    }

    public LongArrayAssert containsExactlyInAnyOrder(long... values) {
        return checkInAnyOrder(values);
    }
}
