package org.assertj.core.api;

import org.assertj.core.data.Offset;

/** Assertions on a {@code long}. */
public class LongAssert extends AbstractNumberAssert<LongAssert, Long> {
    LongAssert(Long actual) {
        super(actual);
    }

    Long of(int value) {
        return (long) value;
    }

    public LongAssert isEqualTo(long expected) {
        return isNotNull().isEqualTo((Object) expected);
    }

    public LongAssert isNotEqualTo(long other) {
        return isNotEqualTo((Object) other);
    }

    public LongAssert isEven() {
        return check(present() % 2 == 0, "%nExpecting %s to be even", actual);
    }

    public LongAssert isOdd() {
        return check(present() % 2 != 0, "%nExpecting %s to be odd", actual);
    }

    public LongAssert isLessThan(long other) {
        return isLessThan((Long) other);
    }

    public LongAssert isLessThanOrEqualTo(long other) {
        return isLessThanOrEqualTo((Long) other);
    }

    public LongAssert isGreaterThan(long other) {
        return isGreaterThan((Long) other);
    }

    public LongAssert isGreaterThanOrEqualTo(long other) {
        return isGreaterThanOrEqualTo((Long) other);
    }

    public LongAssert isCloseTo(long expected, Offset<Long> offset) {
        return checkClose(expected, offset);
    }
}
