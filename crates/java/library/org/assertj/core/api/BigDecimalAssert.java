package org.assertj.core.api;

import java.math.BigDecimal;
import org.assertj.core.data.Offset;

/** Assertions on a {@code BigDecimal}. */
public class BigDecimalAssert extends AbstractNumberAssert<BigDecimalAssert, BigDecimal> {
    BigDecimalAssert(BigDecimal actual) {
        super(actual);
    }

    BigDecimal of(int value) {
        return BigDecimal.valueOf(value);
    }

    public BigDecimalAssert isEqualTo(String expected) {
        return isEqualTo(new BigDecimal(expected));
    }

    public BigDecimalAssert isCloseTo(BigDecimal expected, Offset<BigDecimal> offset) {
        return checkClose(expected, offset);
    }

    public BigDecimalAssert isEqualByComparingTo(String expected) {
        return isEqualByComparingTo(new BigDecimal(expected));
    }
}
