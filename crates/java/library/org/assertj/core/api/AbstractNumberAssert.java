package org.assertj.core.api;

import java.math.BigDecimal;
import org.assertj.core.data.Offset;

/** Assertions on a number. */
public abstract class AbstractNumberAssert<S extends AbstractNumberAssert<S, A>, A extends Number & Comparable<A>>
        extends AbstractComparableAssert<S, A> {
    AbstractNumberAssert(A actual) {
        super(actual);
    }

    abstract A of(int value);

    public S isZero() {
        return checkEqual(present().doubleValue() == 0, of(0));
    }

    public S isNotZero() {
        return present().doubleValue() == 0 ? isNotEqualTo(actual) : myself;
    }

    public S isOne() {
        return isEqualByComparingTo(of(1));
    }

    public S isPositive() {
        return isGreaterThan(of(0));
    }

    public S isNegative() {
        return isLessThan(of(0));
    }

    public S isNotNegative() {
        return isGreaterThanOrEqualTo(of(0));
    }

    public S isNotPositive() {
        return isLessThanOrEqualTo(of(0));
    }

    /** The difference is that of the decimals, so that 8.1 is within 0.1 of 8.0. */
    final S checkClose(A expected, Offset<A> offset) {
        if (present().equals(expected)) {
            return myself;
        }
        boolean isFinite = Double.isFinite(actual.doubleValue()) && Double.isFinite(expected.doubleValue());
        BigDecimal gap = isFinite ? new BigDecimal("" + actual).subtract(new BigDecimal("" + expected)).abs() : null;
        boolean holds = isFinite && gap.compareTo(new BigDecimal("" + offset.value)) < (offset.strict ? 0 : 1);
        return check(holds, "%nExpecting:%n  <%s>%nto be close to:%n  <%s>%nby less than <%s> but difference was <%s>.%n"
            + "(a difference of exactly <%3$s> being considered " + (offset.strict ? "invalid)" : "valid)"), actual, expected, offset.value, gap);
    }
}
