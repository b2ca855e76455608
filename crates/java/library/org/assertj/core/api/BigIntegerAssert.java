package org.assertj.core.api;

import java.math.BigInteger;
import org.assertj.core.data.Offset;

/** Assertions on a {@code BigInteger}. */
public class BigIntegerAssert extends AbstractNumberAssert<BigIntegerAssert, BigInteger> {
    BigIntegerAssert(BigInteger actual) {
        super(actual);
    }

    BigInteger of(int value) {
        return BigInteger.valueOf(value);
    }

    public BigIntegerAssert isEqualTo(String expected) {
        return isEqualTo(new BigInteger(expected));
    }

    public BigIntegerAssert isCloseTo(BigInteger expected, Offset<BigInteger> offset) {
        return checkClose(expected, offset);
    }

    public BigIntegerAssert isEqualTo(long expected) {
        return isEqualTo(BigInteger.valueOf(expected));
    }
}
