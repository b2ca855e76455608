package java.math;

import java.internal.BigReal;
import java.internal.Decimals;

/** A decimal number of any size: a whole number, divided by ten to the power of its scale. */
public class BigDecimal extends Number implements Comparable<BigDecimal>, BigReal {
    public static final BigDecimal ZERO = new BigDecimal(0);
    public static final BigDecimal ONE = new BigDecimal(1);
    public static final BigDecimal TWO = new BigDecimal(2);
    public static final BigDecimal TEN = new BigDecimal(10);

    public static final int ROUND_UP = 0;
    public static final int ROUND_DOWN = 1;
    public static final int ROUND_CEILING = 2;
    public static final int ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4;
    public static final int ROUND_HALF_DOWN = 5;
    public static final int ROUND_HALF_EVEN = 6;
    public static final int ROUND_UNNECESSARY = 7;

    private static final int LARGEST_EXPONENT = 999_999_999;
    private static final int MOST_LONG_DIGITS = 19;

    private final BigInteger unscaled;
    private final int scale;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = unscaled;
        this.scale = scale;
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(int value) {
        this(BigInteger.valueOf(value));
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value));
    }

    public BigDecimal(double value) {
        this(Decimals.exact(finite(value)));
    }

    public BigDecimal(String text) {
        this(DecimalText.parse(text));
    }

    public BigDecimal(int value, MathContext context) {
        this((long) value, context);
    }

    public BigDecimal(long value, MathContext context) {
        this(new BigDecimal(value).round(context));
    }

    public BigDecimal(double value, MathContext context) {
        this(new BigDecimal(value).round(context));
    }

    public BigDecimal(String text, MathContext context) {
        this(new BigDecimal(text).round(context));
    }

    private BigDecimal(BigDecimal original) {
        this(original.unscaled, original.scale);
    }

    public static BigDecimal valueOf(long value) {
        return new BigDecimal(value);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        return new BigDecimal(Double.toString(finite(value)));
    }

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        return unscaled.abs().toString().length();
    }

    public int signum() {
        return unscaled.signum();
    }

    public BigDecimal add(BigDecimal other) {
        int common = Math.max(scale, other.scale);
        return new BigDecimal(unscaledAt(common).add(other.unscaledAt(common)), common);
    }

    public BigDecimal add(BigDecimal other, MathContext context) {
        return add(other).round(context);
    }

    public BigDecimal subtract(BigDecimal other) {
        return add(other.negate());
    }

    public BigDecimal subtract(BigDecimal other, MathContext context) {
        return subtract(other).round(context);
    }

    public BigDecimal multiply(BigDecimal other) {
        return of(unscaled.multiply(other.unscaled), (long) scale + other.scale);
    }

    public BigDecimal multiply(BigDecimal other, MathContext context) {
        return multiply(other).round(context);
    }

    public BigDecimal divide(BigDecimal divisor) {
        requireDivisor(divisor);
        // A quotient that ends has no more new decimals than the divisor has factors of 2 or of 5.
        int extra = divisor.unscaled.bitLength();
        BigInteger[] parts = timesTenTo(unscaled, extra).divideAndRemainder(divisor.unscaled);
        if (parts[1].signum() != 0) {
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        }
        long preferred = (long) scale - divisor.scale;
        return of(parts[0], preferred + extra).strippedTo(preferred);
    }

    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode rounding) {
        long shift = (long) scale - this.scale + divisor.scale;
        BigInteger top = timesTenTo(unscaled, Math.max(shift, 0));
        if (divisor.signum() == 0 && top.bitLength() < Long.SIZE) {
            throw new ArithmeticException("/ by zero");
        }
        return new BigDecimal(quotient(top, timesTenTo(divisor.unscaled, Math.max(-shift, 0)), rounding), scale);
    }

    public BigDecimal divide(BigDecimal divisor, int scale, int rounding) {
        return divide(divisor, scale, modeOf(rounding));
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode rounding) {
        return divide(divisor, scale, rounding);
    }

    public BigDecimal divide(BigDecimal divisor, int rounding) {
        return divide(divisor, scale, rounding);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext context) {
        if (context.getPrecision() == 0 || signum() == 0 || divisor.signum() == 0) {
            return divide(divisor);
        }
        int gap = (precision() - scale) - (divisor.precision() - divisor.scale);
        int wholeDigits = abs().compareTo(divisor.abs().scaleByPowerOfTen(gap)) < 0 ? gap : gap + 1;
        BigDecimal result = divide(divisor, context.getPrecision() - wholeDigits, context.getRoundingMode());
        boolean isExact = result.multiply(divisor).compareTo(this) == 0;
        return isExact ? result.strippedTo((long) scale - divisor.scale) : result.round(context);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        requireDivisor(divisor);
        int preferred = scale - divisor.scale;
        BigDecimal whole = divide(divisor, 0, RoundingMode.DOWN);
        return preferred > 0 ? whole.setScale(preferred) : whole.strippedTo(preferred);
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return subtract(divideToIntegralValue(divisor).multiply(divisor));
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return new BigDecimal[] {divideToIntegralValue(divisor), remainder(divisor)};
    }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > LARGEST_EXPONENT) {
            throw new ArithmeticException("Invalid operation");
        }
        return of(unscaled.pow(exponent), (long) scale * exponent);
    }

    /** By X3.274: it squares with a few more digits than are asked for. */
    public BigDecimal pow(int exponent, MathContext context) {
        if (context.getPrecision() == 0) {
            return pow(exponent);
        }
        int size = Math.abs(exponent);
        int digits = Integer.toString(size).length();
        if (exponent < -LARGEST_EXPONENT || exponent > LARGEST_EXPONENT || digits > context.getPrecision()) {
            throw new ArithmeticException("Invalid operation");
        }
        MathContext working = new MathContext(context.getPrecision() + digits + 1, context.getRoundingMode());
        BigDecimal power = ONE;
        for (int bit = Integer.highestOneBit(size); bit > 0; bit /= 2) {
            power = power.multiply(power, working);
            power = (size & bit) == 0 ? power : power.multiply(this, working);
        }
        return (exponent < 0 ? ONE.divide(power, working) : power).round(context);
    }

    public BigDecimal negate(MathContext context) {
        return negate().round(context);
    }

    public BigDecimal abs(MathContext context) {
        return abs().round(context);
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public BigDecimal plus() {
        return this;
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigDecimal min(BigDecimal other) {
        return compareTo(other) <= 0 ? this : other;
    }

    public BigDecimal max(BigDecimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public BigDecimal round(MathContext context) {
        int surplus = precision() - context.getPrecision();
        if (context.getPrecision() == 0 || surplus <= 0) {
            return this;
        }
        // Rounding 999 up gains a digit, which a second round drops.
        return setScale(scale - surplus, context.getRoundingMode()).round(context);
    }

    public BigDecimal setScale(int scale) {
        return setScale(scale, RoundingMode.UNNECESSARY);
    }

    public BigDecimal setScale(int scale, RoundingMode rounding) {
        return divide(ONE, scale, rounding);
    }

    public BigDecimal setScale(int scale, int rounding) {
        return setScale(scale, modeOf(rounding));
    }

    public BigDecimal scaleByPowerOfTen(int power) {
        return of(unscaled, (long) scale - power);
    }

    public BigDecimal movePointLeft(int places) {
        return movePointRight(-places);
    }

    public BigDecimal movePointRight(int places) {
        BigDecimal moved = scaleByPowerOfTen(places);
        return moved.scale < 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : strippedTo(Integer.MIN_VALUE);
    }

    public BigDecimal ulp() {
        return valueOf(1, scale);
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    @Override
    public int intValue() {
        return toBigInteger().intValue();
    }

    @Override
    public long longValue() {
        return toBigInteger().longValue();
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    public int intValueExact() {
        return exactly(Integer.SIZE).intValue();
    }

    public long longValueExact() {
        return exactly(Long.SIZE).longValue();
    }

    @Override
    public int compareTo(BigDecimal other) {
        return subtract(other).signum();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigDecimal that && scale == that.scale && unscaled.equals(that.unscaled);
    }

    @Override
    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    @Override
    public String toString() {
        return DecimalText.canonical(unscaled, scale);
    }

    public String toPlainString() {
        return DecimalText.plain(unscaled, scale);
    }

    private static BigDecimal of(BigInteger unscaled, long scale) {
        if (scale != (int) scale) {
            throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
        }
        return new BigDecimal(unscaled, (int) scale);
    }

    private BigInteger unscaledAt(int largerScale) {
        return timesTenTo(unscaled, (long) largerScale - scale);
    }

    private static BigInteger timesTenTo(BigInteger number, long power) {
        return power == 0 ? number : number.multiply(BigInteger.TEN.pow((int) Math.min(power, Integer.MAX_VALUE)));
    }

    /** Drops zeros from the end, but only until the scale is {@code least}. */
    private BigDecimal strippedTo(long least) {
        if (signum() == 0) {
            return of(unscaled, least);
        }
        String digits = unscaled.toString();
        int zeros = 0;
        while (scale - zeros > least && digits.charAt(digits.length() - 1 - zeros) == '0') {
            zeros++;
        }
        return setScale(scale - zeros);
    }

    private static BigInteger quotient(BigInteger top, BigInteger bottom, RoundingMode rounding) {
        BigInteger[] parts = top.divideAndRemainder(bottom);
        if (parts[1].signum() == 0) {
            return parts[0];
        }
        int sign = top.signum() * bottom.signum();
        int againstHalf = parts[1].abs().shiftLeft(1).compareTo(bottom.abs());
        boolean grows = Decimals.roundsAway(rounding.ordinal(), sign < 0, againstHalf, parts[0].testBit(0));
        return grows ? parts[0].add(BigInteger.valueOf(sign)) : parts[0];
    }

    private BigInteger exactly(int bits) {
        boolean isHuge = signum() != 0 && (long) precision() - scale > MOST_LONG_DIGITS;
        BigInteger whole = isHuge ? null : toBigIntegerExact();
        if (isHuge || whole.bitLength() >= bits) {
            throw new ArithmeticException("Overflow");
        }
        return whole;
    }

    private void requireDivisor(BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException(signum() == 0 ? "Division undefined" : "Division by zero");
        }
    }

    private static RoundingMode modeOf(int constant) {
        if (constant < ROUND_UP || constant > ROUND_UNNECESSARY) {
            throw new IllegalArgumentException("Invalid rounding mode");
        }
        return RoundingMode.valueOf(constant);
    }

    private static double finite(double value) {
        if (!Double.isFinite(value)) {
            throw new NumberFormatException("Infinite or NaN");
        }
        return value;
    }
}
