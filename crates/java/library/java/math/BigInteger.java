package java.math;

import java.internal.BigWhole;
import java.util.Random;

/** A whole number of any size. */
public class BigInteger extends Number implements Comparable<BigInteger>, BigWhole {
    private static final int MOST_SHARED = 16;
    private static final BigInteger[] SHARED = new BigInteger[2 * MOST_SHARED + 1];

    /** No composite number of under 24 digits passes the Miller-Rabin test for the first 13 of these. */
    private static final int[] WITNESSES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71};

    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    /** The number as {@link Words} holds it. */
    private final int[] words;

    public BigInteger(String text) {
        this(text, 10);
    }

    public BigInteger(String text, int radix) {
        words = Words.parse(text, radix);
    }

    /** The most significant byte comes first, and has the sign. */
    public BigInteger(byte[] bytes) {
        if (bytes.length == 0) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        BigInteger size = magnitudeOf(bytes);
        words = (bytes[0] < 0 ? size.subtract(ONE.shiftLeft(Byte.SIZE * bytes.length)) : size).words;
    }

    public BigInteger(int sign, byte[] magnitude) {
        BigInteger size = magnitudeOf(magnitude);
        if (sign < -1 || sign > 1 || sign == 0 && size.signum() != 0) {
            throw new NumberFormatException(sign == 0 ? "signum-magnitude mismatch" : "Invalid signum value");
        }
        words = size.multiply(valueOf(sign)).words;
    }

    public BigInteger(int bits, Random random) {
        if (bits < 0) {
            throw new IllegalArgumentException("numBits must be non-negative");
        }
        byte[] bytes = new byte[Math.ceilDiv(bits, Byte.SIZE)];
        random.nextBytes(bytes);
        words = magnitudeOf(bytes).mod(ONE.shiftLeft(bits)).words;
    }

    private static BigInteger magnitudeOf(byte[] bytes) {
        StringBuilder digits = new StringBuilder("0");
        for (byte part : bytes) {
            digits.append(Character.forDigit(part >> 4 & 15, 16)).append(Character.forDigit(part & 15, 16));
        }
        return new BigInteger(digits.toString(), 16);
    }

    private BigInteger(int[] words) {
        this.words = words;
    }

    public static BigInteger valueOf(long value) {
        if (value < -MOST_SHARED || value > MOST_SHARED) {
            return new BigInteger(Words.of(value));
        }
        int place = (int) value + MOST_SHARED;
        if (SHARED[place] == null) {
            SHARED[place] = new BigInteger(Words.of(value));
        }
        return SHARED[place];
    }

    private static BigInteger of(int[] words) {
        return words[0] == 0 ? ZERO : new BigInteger(words);
    }

    public int signum() {
        return words[0];
    }

    public BigInteger add(BigInteger other) {
        return of(Words.add(words, other.words));
    }

    public BigInteger subtract(BigInteger other) {
        return of(Words.subtract(words, other.words));
    }

    public BigInteger multiply(BigInteger other) {
        return of(Words.multiply(words, other.words));
    }

    public BigInteger divide(BigInteger divisor) {
        return of(Words.divide(words, divisor.words));
    }

    public BigInteger remainder(BigInteger divisor) {
        return of(Words.remainder(words, divisor.words));
    }

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        return new BigInteger[] {divide(divisor), remainder(divisor)};
    }

    public BigInteger mod(BigInteger modulus) {
        requireModulus(modulus);
        BigInteger rest = remainder(modulus);
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        BigInteger base = exponent.signum() < 0 ? modInverse(modulus) : mod(modulus);
        return of(Words.modPow(base.words, exponent.abs().words, modulus.words));
    }

    public BigInteger modInverse(BigInteger modulus) {
        return of(Words.modInverse(mod(modulus).words, modulus.words));
    }

    public BigInteger pow(int exponent) {
        require(exponent >= 0, "Negative exponent");
        return of(Words.pow(words, exponent));
    }

    public BigInteger sqrt() {
        require(signum() >= 0, "Negative BigInteger");
        return of(Words.sqrt(words));
    }

    public BigInteger[] sqrtAndRemainder() {
        BigInteger root = sqrt();
        return new BigInteger[] {root, subtract(root.multiply(root))};
    }

    public BigInteger gcd(BigInteger other) {
        return of(Words.gcd(words, other.words));
    }

    public BigInteger negate() {
        return ZERO.subtract(this);
    }

    public BigInteger abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    public BigInteger and(BigInteger other) {
        return of(Words.and(words, other.words));
    }

    public BigInteger or(BigInteger other) {
        return of(Words.or(words, other.words));
    }

    public BigInteger xor(BigInteger other) {
        return of(Words.xor(words, other.words));
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    public BigInteger andNot(BigInteger other) {
        return and(other.not());
    }

    public BigInteger shiftLeft(int distance) {
        return of(Words.shift(words, distance));
    }

    public BigInteger shiftRight(int distance) {
        return of(Words.shift(words, -(long) distance));
    }

    public boolean testBit(int bit) {
        require(bit >= 0, "Negative bit address");
        return (shiftRight(bit).intValue() & 1) == 1;
    }

    public BigInteger setBit(int bit) {
        return testBit(bit) ? this : flipBit(bit);
    }

    public BigInteger clearBit(int bit) {
        return testBit(bit) ? flipBit(bit) : this;
    }

    public BigInteger flipBit(int bit) {
        require(bit >= 0, "Negative bit address");
        return xor(ONE.shiftLeft(bit));
    }

    public int getLowestSetBit() {
        return and(negate()).bitLength() - 1;
    }

    public int bitLength() {
        if (signum() <= 0) {
            return signum() == 0 ? 0 : not().bitLength();
        }
        int last = words.length - 1;
        return last * Integer.SIZE - Integer.numberOfLeadingZeros(words[last]);
    }

    public int bitCount() {
        int[] counted = signum() < 0 ? not().words : words;
        int count = 0;
        for (int i = 1; i < counted.length; i++) {
            count += Integer.bitCount(counted[i]);
        }
        return count;
    }

    public boolean isProbablePrime(int certainty) {
        return certainty <= 0 || abs().passesEveryWitness();
    }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) {
            throw new ArithmeticException("start < 0: " + this);
        }
        BigInteger candidate = add(ONE);
        while (!candidate.passesEveryWitness()) {
            candidate = candidate.add(ONE);
        }
        return candidate;
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        long low = words.length > 1 ? Integer.toUnsignedLong(words[1]) : 0;
        long high = words.length > 2 ? words[2] : 0;
        return signum() * (high << Integer.SIZE | low);
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / Byte.SIZE + 1];
        // A leading 1 keeps the zeros after it.
        BigInteger range = ONE.shiftLeft(Byte.SIZE * bytes.length);
        String digits = mod(range).add(range).toString(16);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(digits.substring(2 * i + 1, 2 * i + 3), 16);
        }
        return bytes;
    }

    public int intValueExact() {
        require(bitLength() < Integer.SIZE, "BigInteger out of int range");
        return intValue();
    }

    public long longValueExact() {
        require(bitLength() < Long.SIZE, "BigInteger out of long range");
        return longValue();
    }

    @Override
    public int compareTo(BigInteger other) {
        return Words.compare(words, other.words);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = words.length - 1; i > 0; i--) {
            hash = 31 * hash + words[i];
        }
        return signum() * hash;
    }

    @Override
    public String toString() {
        return toString(10);
    }

    @Override
    public String toString(int radix) {
        return Words.text(words, radix);
    }

    private boolean passesEveryWitness() {
        if (compareTo(TWO) < 0) {
            return false;
        }
        for (int witness : WITNESSES) {
            if (remainder(valueOf(witness)).signum() == 0) {
                return equals(valueOf(witness));
            }
        }
        for (int witness : WITNESSES) {
            if (!passes(valueOf(witness))) {
                return false;
            }
        }
        return true;
    }

    private boolean passes(BigInteger witness) {
        BigInteger minusOne = subtract(ONE);
        int twos = minusOne.getLowestSetBit();
        BigInteger power = witness.modPow(minusOne.shiftRight(twos), this);
        if (power.equals(ONE)) {
            return true;
        }
        for (int i = 1; i < twos && !power.equals(minusOne); i++) {
            power = power.multiply(power).remainder(this);
        }
        return power.equals(minusOne);
    }

    private static void requireModulus(BigInteger modulus) {
        require(modulus.signum() > 0, "BigInteger: modulus not positive");
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new ArithmeticException(message);
        }
    }
}
