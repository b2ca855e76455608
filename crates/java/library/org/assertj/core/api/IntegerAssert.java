package org.assertj.core.api;

import org.assertj.core.data.Offset;

/** Assertions on an {@code int}. */
public class IntegerAssert extends AbstractNumberAssert<IntegerAssert, Integer> {
    IntegerAssert(Integer actual) {
        super(actual);
    }

    Integer of(int value) {
        return (int) value;
    }

    public IntegerAssert isEqualTo(int expected) {
        return isNotNull().isEqualTo((Object) expected);
    }

    public IntegerAssert isEqualTo(long expected) {
        return checkEqual(present() == expected, expected);
    }

    public IntegerAssert isNotEqualTo(int other) {
        return isNotEqualTo((Object) other);
    }

    public IntegerAssert isEven() {
        return check(present() % 2 == 0, "%nExpecting %s to be even", actual);
    }

    public IntegerAssert isOdd() {
        return check(present() % 2 != 0, "%nExpecting %s to be odd", actual);
    }

    public IntegerAssert isLessThan(int other) {
        return isLessThan((Integer) other);
    }

    public IntegerAssert isLessThanOrEqualTo(int other) {
        return isLessThanOrEqualTo((Integer) other);
    }

    public IntegerAssert isGreaterThan(int other) {
        return isGreaterThan((Integer) other);
    }

    public IntegerAssert isGreaterThanOrEqualTo(int other) {
        return isGreaterThanOrEqualTo((Integer) other);
    }

    public IntegerAssert isCloseTo(int expected, Offset<Integer> offset) {
        return checkClose(expected, offset);
    }
}
