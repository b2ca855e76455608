package org.assertj.core.api;

/** Assertions on an array of {@code byte}. */
public class ByteArrayAssert extends AbstractEnumerableAssert<ByteArrayAssert, byte[]> {
    ByteArrayAssert(byte[] actual) {
        super(actual);
    }

    public ByteArrayAssert contains(byte... values) {
        return checkContains(values);
    }

    public ByteArrayAssert doesNotContain(byte... values) {
        return checkLacks(values);
    }

    public ByteArrayAssert containsOnly(byte... values) {
        return checkOnly(values);
    }

    public ByteArrayAssert containsExactly(byte... values) {
        return checkExactly(values);
    }

    public ByteArrayAssert containsExactlyInAnyOrder(byte... values) {
        return checkInAnyOrder(values);
    }
}
