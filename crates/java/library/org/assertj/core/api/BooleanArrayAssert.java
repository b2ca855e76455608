package org.assertj.core.api;

/** Assertions on an array of {@code boolean}. */
public class BooleanArrayAssert extends AbstractEnumerableAssert<BooleanArrayAssert, boolean[]> {
    BooleanArrayAssert(boolean[] actual) {
        super(actual);
    }

    public BooleanArrayAssert contains(boolean... values) {
        return checkContains(values);
    }

    public BooleanArrayAssert doesNotContain(boolean... values) {
        return checkLacks(values);
    }

    public BooleanArrayAssert containsOnly(boolean... values) {
        return checkOnly(values);
    }

    public BooleanArrayAssert containsExactly(boolean... values) {
        return checkExactly(values);
    }

    public BooleanArrayAssert containsExactlyInAnyOrder(boolean... values) {
        return checkInAnyOrder(values);
    }
}
