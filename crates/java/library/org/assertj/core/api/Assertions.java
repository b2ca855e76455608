package org.assertj.core.api;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.MapEntry;
import org.assertj.core.data.Offset;
import org.assertj.core.groups.Tuple;

/** Where an assertion of AssertJ begins. */
public class Assertions {
    protected Assertions() {}

    public static BooleanAssert assertThat(boolean actual) {
        return new BooleanAssert(actual);
    }

    public static BooleanAssert assertThat(Boolean actual) {
        return new BooleanAssert(actual);
    }

    public static IntegerAssert assertThat(int actual) {
        return new IntegerAssert(actual);
    }

    public static IntegerAssert assertThat(Integer actual) {
        return new IntegerAssert(actual);
    }

    public static LongAssert assertThat(long actual) {
        return new LongAssert(actual);
    }

    public static LongAssert assertThat(Long actual) {
        return new LongAssert(actual);
    }

    public static FloatAssert assertThat(Float actual) {
        return new FloatAssert(actual);
    }

    public static DoubleAssert assertThat(Double actual) {
        return new DoubleAssert(actual);
    }

    public static ComparableAssert<Character> assertThat(char actual) {
        return new ComparableAssert<>(actual);
    }

    public static ComparableAssert<Byte> assertThat(byte actual) {
        return new ComparableAssert<>(actual);
    }

    public static ComparableAssert<Short> assertThat(short actual) {
        return new ComparableAssert<>(actual);
    }

    public static BigIntegerAssert assertThat(BigInteger actual) {
        return new BigIntegerAssert(actual);
    }

    public static BigDecimalAssert assertThat(BigDecimal actual) {
        return new BigDecimalAssert(actual);
    }

    public static StringAssert assertThat(String actual) {
        return new StringAssert(actual);
    }

    public static ClassAssert assertThat(Class<?> actual) {
        return new ClassAssert(actual);
    }

    public static ThrowableAssert assertThat(Throwable actual) {
        return new ThrowableAssert(actual);
    }

    public static ObjectAssert<Path> assertThat(Path actual) {
        return new ObjectAssert<>(actual);
    }

    public static BooleanArrayAssert assertThat(boolean[] actual) {
        return new BooleanArrayAssert(actual);
    }

    public static ByteArrayAssert assertThat(byte[] actual) {
        return new ByteArrayAssert(actual);
    }

    public static CharArrayAssert assertThat(char[] actual) {
        return new CharArrayAssert(actual);
    }

    public static IntArrayAssert assertThat(int[] actual) {
        return new IntArrayAssert(actual);
    }

    public static LongArrayAssert assertThat(long[] actual) {
        return new LongArrayAssert(actual);
    }

    public static DoubleArrayAssert assertThat(double[] actual) {
        return new DoubleArrayAssert(actual);
    }

    public static FloatAssert assertThat(float actual) {
        FloatAssert assertion = new FloatAssert(actual);
        assertion.isPrimitive = true;
        return assertion;
    }

    public static DoubleAssert assertThat(double actual) {
        DoubleAssert assertion = new DoubleAssert(actual);
        assertion.isPrimitive = true;
        return assertion;
    }

    public static <T> ObjectAssert<T> assertThat(T actual) {
        return new ObjectAssert<>(actual);
    }

    public static <T extends Comparable<? super T>> ComparableAssert<T> assertThat(T actual) {
        return new ComparableAssert<>(actual);
    }

    public static <E> ListAssert<E> assertThat(Iterable<? extends E> actual) {
        return new ListAssert<>(actual);
    }

    public static <E> ObjectArrayAssert<E> assertThat(E[] actual) {
        return new ObjectArrayAssert<>(actual);
    }

    public static <K, V> MapAssert<K, V> assertThat(Map<K, V> actual) {
        return new MapAssert<>(actual);
    }

    public static <T> OptionalAssert<T> assertThat(Optional<T> actual) {
        return new OptionalAssert<>(actual);
    }

    public static <E> ListAssert<E> assertThat(Stream<? extends E> actual) {
        return new ListAssert<E>(actual == null ? null : actual.toList());
    }

    public static ListAssert<Integer> assertThat(IntStream actual) {
        return new ListAssert<Integer>(actual == null ? null : actual.boxed().toList());
    }

    public static Throwable catchThrowable(ThrowableAssert.ThrowingCallable code) {
        try {
            code.call();
            return null;
        } catch (Throwable thrown) {
            return thrown;
        }
    }

    public static ThrowableAssert assertThatCode(ThrowableAssert.ThrowingCallable code) {
        return new ThrowableAssert(catchThrowable(code));
    }

    public static ThrowableAssert assertThatThrownBy(ThrowableAssert.ThrowingCallable code) {
        return assertThatCode(code).wasThrown();
    }

    public static <T extends Throwable> ThrowableTypeAssert<T> assertThatExceptionOfType(Class<? extends T> type) {
        return new ThrowableTypeAssert<T>(Objects.requireNonNull(type));
    }

    public static ThrowableTypeAssert<Throwable> assertThatNoException() {
        return new ThrowableTypeAssert<>(null);
    }

    public static ThrowableTypeAssert<IllegalArgumentException> assertThatIllegalArgumentException() {
        return new ThrowableTypeAssert<>(IllegalArgumentException.class);
    }

    public static ThrowableTypeAssert<IllegalStateException> assertThatIllegalStateException() {
        return new ThrowableTypeAssert<>(IllegalStateException.class);
    }

    public static ThrowableTypeAssert<NullPointerException> assertThatNullPointerException() {
        return new ThrowableTypeAssert<>(NullPointerException.class);
    }

    public static ThrowableTypeAssert<IndexOutOfBoundsException> assertThatIndexOutOfBoundsException() {
        return new ThrowableTypeAssert<>(IndexOutOfBoundsException.class);
    }

    public static ThrowableTypeAssert<IOException> assertThatIOException() {
        return new ThrowableTypeAssert<>(IOException.class);
    }

    public static ThrowableTypeAssert<RuntimeException> assertThatRuntimeException() {
        return new ThrowableTypeAssert<>(RuntimeException.class);
    }

    public static ThrowableTypeAssert<Exception> assertThatException() {
        return new ThrowableTypeAssert<>(Exception.class);
    }

    public static <T extends Number> Offset<T> within(T value) {
        return Offset.offset(value);
    }

    public static <T extends Number> Offset<T> offset(T value) {
        return Offset.offset(value);
    }

    public static <T extends Number> Offset<T> withPrecision(T value) {
        return Offset.offset(value);
    }

    public static <T extends Number> Offset<T> byLessThan(T value) {
        return Offset.strictOffset(value);
    }

    public static <K, V> MapEntry<K, V> entry(K key, V value) {
        return MapEntry.entry(key, value);
    }

    public static Tuple tuple(Object... parts) {
        return new Tuple(parts);
    }

    public static <T> T fail(String message) {
        throw new AssertionError(message);
    }

    public static <T> T fail(String message, Throwable cause) {
        throw new AssertionError(message, cause);
    }
}
