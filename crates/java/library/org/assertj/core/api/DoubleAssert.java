package org.assertj.core.api;

import org.assertj.core.data.Offset;

/** Assertions on a {@code double}. */
public class DoubleAssert extends AbstractNumberAssert<DoubleAssert, Double> {
    DoubleAssert(Double actual) {
        super(actual);
    }

    /** A primitive is compared with {@code ==}, and a box with {@code equals}. */
    boolean isPrimitive;

    Double of(int value) {
        return (double) value;
    }

    public DoubleAssert isEqualTo(double expected) {
        return checkEqual(isPrimitive ? actual == expected : Values.areEqual(actual, expected), expected);
    }

    public DoubleAssert isNotEqualTo(double other) {
        return isPrimitive ? expect(actual != other, "not to be equal to", other) : isNotEqualTo((Object) other);
    }

    public DoubleAssert isEqualTo(double expected, Offset<Double> offset) {
        return checkClose(expected, offset);
    }

    public DoubleAssert isNaN() {
        return checkEqual(present().isNaN(), Double.NaN);
    }

    public DoubleAssert isLessThan(double other) {
        return isLessThan((Double) other);
    }

    public DoubleAssert isLessThanOrEqualTo(double other) {
        return isLessThanOrEqualTo((Double) other);
    }

    public DoubleAssert isGreaterThan(double other) {
        return isGreaterThan((Double) other);
    }

    public DoubleAssert isGreaterThanOrEqualTo(double other) {
        return isGreaterThanOrEqualTo((Double) other);
    }

    public DoubleAssert isCloseTo(double expected, Offset<Double> offset) {
        return checkClose(expected, offset);
    }
}
