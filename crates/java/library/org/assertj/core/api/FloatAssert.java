package org.assertj.core.api;

import org.assertj.core.data.Offset;

/** Assertions on a {@code float}. */
public class FloatAssert extends AbstractNumberAssert<FloatAssert, Float> {
    FloatAssert(Float actual) {
        super(actual);
    }

    /** A primitive is compared with {@code ==}, and a box with {@code equals}. */
    boolean isPrimitive;

    Float of(int value) {
        return (float) value;
    }

    public FloatAssert isEqualTo(float expected) {
        return checkEqual(isPrimitive ? actual == expected : Values.areEqual(actual, expected), expected);
    }

    public FloatAssert isNotEqualTo(float other) {
        return isPrimitive ? expect(actual != other, "not to be equal to", other) : isNotEqualTo((Object) other);
    }

    public FloatAssert isEqualTo(float expected, Offset<Float> offset) {
        return checkClose(expected, offset);
    }

    public FloatAssert isNaN() {
        return checkEqual(present().isNaN(), Float.NaN);
    }

    public FloatAssert isLessThan(float other) {
        return isLessThan((Float) other);
    }

    public FloatAssert isLessThanOrEqualTo(float other) {
        return isLessThanOrEqualTo((Float) other);
    }

    public FloatAssert isGreaterThan(float other) {
        return isGreaterThan((Float) other);
    }

    public FloatAssert isGreaterThanOrEqualTo(float other) {
        return isGreaterThanOrEqualTo((Float) other);
    }

    public FloatAssert isCloseTo(float expected, Offset<Float> offset) {
        return checkClose(expected, offset);
    }
}
