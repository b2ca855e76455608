package org.assertj.core.api;

/** Assertions on an array of {@code double}. */
public class DoubleArrayAssert extends AbstractEnumerableAssert<DoubleArrayAssert, double[]> {
    DoubleArrayAssert(double[] actual) {
        super(actual);
    }

    public DoubleArrayAssert contains(double... values) {
        return checkContains(values);
    }

    public DoubleArrayAssert doesNotContain(double... values) {
        return checkLacks(values);
    }

    public DoubleArrayAssert containsOnly(double... values) {
        return checkOnly(values);
    }

    public DoubleArrayAssert containsExactly(double... values) {
        return checkExactly(values);
    }

    public DoubleArrayAssert containsExactlyInAnyOrder(double... values) {
        return checkInAnyOrder(values);
    }
}
