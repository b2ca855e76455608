package org.junit.jupiter.api;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.opentest4j.AssertionFailedError;

/** The assertions of JUnit 5. Calls are chosen among the same overloads as there. */
public class Assertions {
    protected Assertions() {}

    public static void assertTrue(boolean condition) { Checks.equal(true, condition, null); }
    public static void assertTrue(boolean condition, String message) { Checks.equal(true, condition, message); }
    public static void assertTrue(boolean condition, Supplier<String> message) { Checks.equal(true, condition, message); }
    public static void assertTrue(BooleanSupplier condition) { Checks.equal(true, condition.getAsBoolean(), null); }
    public static void assertTrue(BooleanSupplier condition, String message) { Checks.equal(true, condition.getAsBoolean(), message); }
    public static void assertTrue(BooleanSupplier condition, Supplier<String> message) { Checks.equal(true, condition.getAsBoolean(), message); }

    public static void assertFalse(boolean condition) { Checks.equal(false, condition, null); }
    public static void assertFalse(boolean condition, String message) { Checks.equal(false, condition, message); }
    public static void assertFalse(boolean condition, Supplier<String> message) { Checks.equal(false, condition, message); }
    public static void assertFalse(BooleanSupplier condition) { Checks.equal(false, condition.getAsBoolean(), null); }
    public static void assertFalse(BooleanSupplier condition, String message) { Checks.equal(false, condition.getAsBoolean(), message); }
    public static void assertFalse(BooleanSupplier condition, Supplier<String> message) { Checks.equal(false, condition.getAsBoolean(), message); }

    public static void assertNull(Object actual) { Checks.same(null, actual, null); }
    public static void assertNull(Object actual, String message) { Checks.same(null, actual, message); }
    public static void assertNull(Object actual, Supplier<String> message) { Checks.same(null, actual, message); }
    public static void assertNotNull(Object actual) { Checks.notNull(actual, null); }
    public static void assertNotNull(Object actual, String message) { Checks.notNull(actual, message); }
    public static void assertNotNull(Object actual, Supplier<String> message) { Checks.notNull(actual, message); }
    public static void assertSame(Object expected, Object actual) { Checks.same(expected, actual, null); }
    public static void assertSame(Object expected, Object actual, String message) { Checks.same(expected, actual, message); }
    public static void assertSame(Object expected, Object actual, Supplier<String> message) { Checks.same(expected, actual, message); }
    public static void assertNotSame(Object expected, Object actual) { Checks.notSame(expected, actual, null); }
    public static void assertNotSame(Object expected, Object actual, String message) { Checks.notSame(expected, actual, message); }
    public static void assertNotSame(Object expected, Object actual, Supplier<String> message) { Checks.notSame(expected, actual, message); }

    public static void assertEquals(Object expected, Object actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Object expected, Object actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Object expected, Object actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(byte expected, byte actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(byte expected, byte actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(byte expected, byte actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(byte expected, Byte actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(byte expected, Byte actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(byte expected, Byte actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Byte expected, byte actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Byte expected, byte actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Byte expected, byte actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(char expected, char actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(char expected, char actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(char expected, char actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(char expected, Character actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(char expected, Character actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(char expected, Character actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Character expected, char actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Character expected, char actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Character expected, char actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(short expected, short actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(short expected, short actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(short expected, short actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(short expected, Short actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(short expected, Short actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(short expected, Short actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Short expected, short actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Short expected, short actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Short expected, short actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(int expected, int actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(int expected, int actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(int expected, int actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(int expected, Integer actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(int expected, Integer actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(int expected, Integer actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Integer expected, int actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Integer expected, int actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Integer expected, int actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(long expected, long actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(long expected, long actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(long expected, long actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(long expected, Long actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(long expected, Long actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(long expected, Long actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Long expected, long actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Long expected, long actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Long expected, long actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(float expected, float actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(float expected, float actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(float expected, float actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(float expected, Float actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(float expected, Float actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(float expected, Float actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Float expected, float actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Float expected, float actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Float expected, float actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(double expected, double actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(double expected, double actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(double expected, double actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(double expected, Double actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(double expected, Double actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(double expected, Double actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Double expected, double actual) { Checks.equal(expected, actual, null); }
    public static void assertEquals(Double expected, double actual, String message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(Double expected, double actual, Supplier<String> message) { Checks.equal(expected, actual, message); }
    public static void assertEquals(float expected, float actual, float delta) { Checks.equalWithin(expected, actual, delta, null); }
    public static void assertEquals(float expected, float actual, float delta, String message) { Checks.equalWithin(expected, actual, delta, message); }
    public static void assertEquals(float expected, float actual, float delta, Supplier<String> message) { Checks.equalWithin(expected, actual, delta, message); }
    public static void assertEquals(double expected, double actual, double delta) { Checks.equalWithin(expected, actual, delta, null); }
    public static void assertEquals(double expected, double actual, double delta, String message) { Checks.equalWithin(expected, actual, delta, message); }
    public static void assertEquals(double expected, double actual, double delta, Supplier<String> message) { Checks.equalWithin(expected, actual, delta, message); }

    public static void assertNotEquals(Object expected, Object actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Object expected, Object actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Object expected, Object actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(byte expected, byte actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(byte expected, byte actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(byte expected, byte actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(byte expected, Byte actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(byte expected, Byte actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(byte expected, Byte actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Byte expected, byte actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Byte expected, byte actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Byte expected, byte actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(char expected, char actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(char expected, char actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(char expected, char actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(char expected, Character actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(char expected, Character actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(char expected, Character actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Character expected, char actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Character expected, char actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Character expected, char actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(short expected, short actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(short expected, short actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(short expected, short actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(short expected, Short actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(short expected, Short actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(short expected, Short actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Short expected, short actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Short expected, short actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Short expected, short actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(int expected, int actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(int expected, int actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(int expected, int actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(int expected, Integer actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(int expected, Integer actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(int expected, Integer actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Integer expected, int actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Integer expected, int actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Integer expected, int actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(long expected, long actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(long expected, long actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(long expected, long actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(long expected, Long actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(long expected, Long actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(long expected, Long actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Long expected, long actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Long expected, long actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Long expected, long actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(float expected, float actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(float expected, float actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(float expected, float actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(float expected, Float actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(float expected, Float actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(float expected, Float actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Float expected, float actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Float expected, float actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Float expected, float actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(double expected, double actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(double expected, double actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(double expected, double actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(double expected, Double actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(double expected, Double actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(double expected, Double actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Double expected, double actual) { Checks.notEqual(expected, actual, null); }
    public static void assertNotEquals(Double expected, double actual, String message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(Double expected, double actual, Supplier<String> message) { Checks.notEqual(expected, actual, message); }
    public static void assertNotEquals(float expected, float actual, float delta) { Checks.notEqualWithin(expected, actual, delta, null); }
    public static void assertNotEquals(float expected, float actual, float delta, String message) { Checks.notEqualWithin(expected, actual, delta, message); }
    public static void assertNotEquals(float expected, float actual, float delta, Supplier<String> message) { Checks.notEqualWithin(expected, actual, delta, message); }
    public static void assertNotEquals(double expected, double actual, double delta) { Checks.notEqualWithin(expected, actual, delta, null); }
    public static void assertNotEquals(double expected, double actual, double delta, String message) { Checks.notEqualWithin(expected, actual, delta, message); }
    public static void assertNotEquals(double expected, double actual, double delta, Supplier<String> message) { Checks.notEqualWithin(expected, actual, delta, message); }

    public static void assertArrayEquals(boolean[] expected, boolean[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(byte[] expected, byte[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(byte[] expected, byte[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(byte[] expected, byte[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(char[] expected, char[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(char[] expected, char[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(char[] expected, char[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(short[] expected, short[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(short[] expected, short[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(short[] expected, short[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(int[] expected, int[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(int[] expected, int[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(int[] expected, int[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(long[] expected, long[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(long[] expected, long[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(long[] expected, long[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(float[] expected, float[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(float[] expected, float[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(float[] expected, float[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(double[] expected, double[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(double[] expected, double[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(double[] expected, double[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(Object[] expected, Object[] actual) { Checks.sequences("array", expected, actual, null, "", null); }
    public static void assertArrayEquals(Object[] expected, Object[] actual, String message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(Object[] expected, Object[] actual, Supplier<String> message) { Checks.sequences("array", expected, actual, null, "", message); }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta) { Checks.sequences("array", expected, actual, delta, "", null); }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta, String message) { Checks.sequences("array", expected, actual, delta, "", message); }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta, Supplier<String> message) { Checks.sequences("array", expected, actual, delta, "", message); }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta) { Checks.sequences("array", expected, actual, delta, "", null); }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta, String message) { Checks.sequences("array", expected, actual, delta, "", message); }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta, Supplier<String> message) { Checks.sequences("array", expected, actual, delta, "", message); }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual) { Checks.sequences("iterable", expected, actual, null, "", null); }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual, String message) { Checks.sequences("iterable", expected, actual, null, "", message); }
    public static void assertIterableEquals(Iterable<?> expected, Iterable<?> actual, Supplier<String> message) { Checks.sequences("iterable", expected, actual, null, "", message); }

    public static <T> T assertInstanceOf(Class<T> type, Object actual) { return Checks.instance(type, actual, null); }
    public static <T> T assertInstanceOf(Class<T> type, Object actual, String message) { return Checks.instance(type, actual, message); }
    public static <T> T assertInstanceOf(Class<T> type, Object actual, Supplier<String> message) { return Checks.instance(type, actual, message); }
    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code) { return Checks.thrown(type, false, code, null); }
    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, String message) { return Checks.thrown(type, false, code, message); }
    public static <T extends Throwable> T assertThrows(Class<T> type, Executable code, Supplier<String> message) { return Checks.thrown(type, false, code, message); }
    public static <T extends Throwable> T assertThrowsExactly(Class<T> type, Executable code) { return Checks.thrown(type, true, code, null); }
    public static <T extends Throwable> T assertThrowsExactly(Class<T> type, Executable code, String message) { return Checks.thrown(type, true, code, message); }
    public static <T extends Throwable> T assertThrowsExactly(Class<T> type, Executable code, Supplier<String> message) { return Checks.thrown(type, true, code, message); }
    public static void assertDoesNotThrow(Executable code) { Checks.nothingThrown(Checks.supplier(code), null); }
    public static void assertDoesNotThrow(Executable code, String message) { Checks.nothingThrown(Checks.supplier(code), message); }
    public static void assertDoesNotThrow(Executable code, Supplier<String> message) { Checks.nothingThrown(Checks.supplier(code), message); }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code) { return Checks.nothingThrown(code, null); }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code, String message) { return Checks.nothingThrown(code, message); }
    public static <T> T assertDoesNotThrow(ThrowingSupplier<T> code, Supplier<String> message) { return Checks.nothingThrown(code, message); }

    public static void assertTimeout(Duration timeout, Executable code) { Checks.inTime(timeout.toMillis(), false, Checks.supplier(code), null); }
    public static void assertTimeout(Duration timeout, Executable code, String message) { Checks.inTime(timeout.toMillis(), false, Checks.supplier(code), message); }
    public static void assertTimeout(Duration timeout, Executable code, Supplier<String> message) { Checks.inTime(timeout.toMillis(), false, Checks.supplier(code), message); }
    public static <T> T assertTimeout(Duration timeout, ThrowingSupplier<T> code) { return Checks.inTime(timeout.toMillis(), false, code, null); }
    public static <T> T assertTimeout(Duration timeout, ThrowingSupplier<T> code, String message) { return Checks.inTime(timeout.toMillis(), false, code, message); }
    public static <T> T assertTimeout(Duration timeout, ThrowingSupplier<T> code, Supplier<String> message) { return Checks.inTime(timeout.toMillis(), false, code, message); }
    public static void assertTimeoutPreemptively(Duration timeout, Executable code) { Checks.inTime(timeout.toMillis(), true, Checks.supplier(code), null); }
    public static void assertTimeoutPreemptively(Duration timeout, Executable code, String message) { Checks.inTime(timeout.toMillis(), true, Checks.supplier(code), message); }
    public static void assertTimeoutPreemptively(Duration timeout, Executable code, Supplier<String> message) { Checks.inTime(timeout.toMillis(), true, Checks.supplier(code), message); }
    public static <T> T assertTimeoutPreemptively(Duration timeout, ThrowingSupplier<T> code) { return Checks.inTime(timeout.toMillis(), true, code, null); }
    public static <T> T assertTimeoutPreemptively(Duration timeout, ThrowingSupplier<T> code, String message) { return Checks.inTime(timeout.toMillis(), true, code, message); }
    public static <T> T assertTimeoutPreemptively(Duration timeout, ThrowingSupplier<T> code, Supplier<String> message) { return Checks.inTime(timeout.toMillis(), true, code, message); }
    public static void assertAll(Executable... checks) { Checks.all(null, Arrays.asList(checks)); }
    public static void assertAll(String heading, Executable... checks) { Checks.all(heading, Arrays.asList(checks)); }
    public static void assertAll(Stream<Executable> checks) { Checks.all(null, checks.toList()); }
    public static void assertAll(String heading, Stream<Executable> checks) { Checks.all(heading, checks.toList()); }
    public static void assertAll(Collection<Executable> checks) { Checks.all(null, checks); }
    public static void assertAll(String heading, Collection<Executable> checks) { Checks.all(heading, checks); }

    public static <V> V fail() { throw new AssertionFailedError(); }
    public static <V> V fail(String message) { throw new AssertionFailedError(message); }
    public static <V> V fail(String message, Throwable cause) { throw new AssertionFailedError(message, cause); }
    public static <V> V fail(Throwable cause) { throw new AssertionFailedError(null, cause); }
    public static <V> V fail(Supplier<String> message) { throw new AssertionFailedError(message.get()); }
}
