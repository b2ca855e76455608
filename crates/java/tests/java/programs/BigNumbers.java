import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Supplier;

public class BigNumbers {
    static void show(Supplier<Object> work) {
        try {
            System.out.println(work.get());
        } catch (RuntimeException thrown) {
            System.out.println(thrown);
        }
    }

    public static void main(String[] args) {
        BigInteger big = BigInteger.TWO.pow(89).subtract(BigInteger.ONE);
        BigInteger negative = new BigInteger("-123456789012345678901");
        show(() -> big.multiply(negative) + " " + big.divide(negative) + " " + negative.mod(big) + " " + big.sqrt());
        show(() -> big.isProbablePrime(50) + " " + negative.abs().nextProbablePrime() + " " + big.gcd(negative));
        show(() -> negative.modPow(negative, big) + " " + negative.shiftRight(40) + " " + negative.xor(big));
        show(() -> negative.toString(16) + " " + negative.bitLength() + " " + negative.hashCode());
        show(() -> negative.intValue() + " " + negative.longValue() + " " + negative.doubleValue());
        show(() -> big.divide(BigInteger.ZERO));
        show(() -> big.longValueExact());
        show(() -> new BigInteger("1.5"));

        BigDecimal price = new BigDecimal("19.990");
        BigDecimal three = BigDecimal.valueOf(3);
        show(() -> new BigDecimal(0.1) + " " + BigDecimal.valueOf(0.1) + " " + BigDecimal.valueOf(1e-9));
        show(() -> price.add(three) + " " + price.multiply(price) + " " + price.remainder(three) + " " + price.pow(3));
        show(() -> price.divide(new BigDecimal("0.08")) + " " + price.divide(three, MathContext.DECIMAL32));
        show(() -> price.round(new MathContext(1)) + " " + new BigDecimal("600.0").stripTrailingZeros().toPlainString());
        show(() -> price.equals(new BigDecimal("19.99")) + " " + price.compareTo(new BigDecimal("19.99")));
        for (RoundingMode mode : RoundingMode.values()) {
            show(() -> new BigDecimal("2.5").setScale(0, mode) + " " + price.negate().divide(three, 2, mode));
        }
        show(() -> price.divide(three));
        show(() -> new BigDecimal("$5"));
    }
}
