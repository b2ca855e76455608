package org.junit;

import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.junit.function.ThrowingRunnable;

/** The assertions of JUnit 4. Calls are chosen among the same overloads as there. */
public class Assert {
    private static final Checks CHECKS = new Checks();

    protected Assert() {}

    public static void assertTrue(boolean condition) { CHECKS.require(condition, null); }
    public static void assertTrue(String message, boolean condition) { CHECKS.require(condition, message); }
    public static void assertFalse(boolean condition) { CHECKS.require(!condition, null); }
    public static void assertFalse(String message, boolean condition) { CHECKS.require(!condition, message); }
    public static void assertNotNull(Object actual) { CHECKS.require(actual != null, null); }
    public static void assertNotNull(String message, Object actual) { CHECKS.require(actual != null, message); }
    public static void assertSame(Object expected, Object actual) { CHECKS.same(expected, actual, null); }
    public static void assertSame(String message, Object expected, Object actual) { CHECKS.same(expected, actual, message); }
    public static void assertNotSame(Object expected, Object actual) { CHECKS.notSame(expected, actual, null); }
    public static void assertNotSame(String message, Object expected, Object actual) { CHECKS.notSame(expected, actual, message); }
    public static void fail() { CHECKS.require(false, null); }
    public static void fail(String message) { CHECKS.require(false, message); }
    public static void assertEquals(float expected, float actual, float delta) { CHECKS.equalWithin(expected, actual, delta, null); }
    public static void assertEquals(String message, float expected, float actual, float delta) { CHECKS.equalWithin(expected, actual, delta, message); }
    public static void assertEquals(double expected, double actual, double delta) { CHECKS.equalWithin(expected, actual, delta, null); }
    public static void assertEquals(String message, double expected, double actual, double delta) { CHECKS.equalWithin(expected, actual, delta, message); }
    public static void assertNull(Object actual) { CHECKS.isNull(actual, null); }
    public static void assertNull(String message, Object actual) { CHECKS.isNull(actual, message); }
    public static void assertEquals(Object expected, Object actual) { CHECKS.equal(expected, actual, null); }
    public static void assertEquals(String message, Object expected, Object actual) { CHECKS.equal(expected, actual, message); }
    public static void assertNotEquals(Object expected, Object actual) { CHECKS.notEqual(expected, actual, null); }
    public static void assertNotEquals(String message, Object expected, Object actual) { CHECKS.notEqual(expected, actual, message); }
    public static void assertEquals(long expected, long actual) { CHECKS.equal(expected, actual, null); }
    public static void assertEquals(String message, long expected, long actual) { CHECKS.equal(expected, actual, message); }
    public static void assertNotEquals(long expected, long actual) { CHECKS.notEqual(expected, actual, null); }
    public static void assertNotEquals(String message, long expected, long actual) { CHECKS.notEqual(expected, actual, message); }
    public static void assertEquals(double expected, double actual) { fail("Use assertEquals(expected, actual, delta) to compare floating-point numbers"); }
    public static void assertEquals(String message, double expected, double actual) { fail("Use assertEquals(expected, actual, delta) to compare floating-point numbers"); }
    public static void assertNotEquals(float expected, float actual, float delta) { CHECKS.notEqualWithin(expected, actual, delta, null); }
    public static void assertNotEquals(String message, float expected, float actual, float delta) { CHECKS.notEqualWithin(expected, actual, delta, message); }
    public static void assertArrayEquals(float[] expected, float[] actual, float delta) { CHECKS.arrays(expected, actual, delta, "", null); }
    public static void assertArrayEquals(String message, float[] expected, float[] actual, float delta) { CHECKS.arrays(expected, actual, delta, "", message); }
    public static void assertNotEquals(double expected, double actual, double delta) { CHECKS.notEqualWithin(expected, actual, delta, null); }
    public static void assertNotEquals(String message, double expected, double actual, double delta) { CHECKS.notEqualWithin(expected, actual, delta, message); }
    public static void assertArrayEquals(double[] expected, double[] actual, double delta) { CHECKS.arrays(expected, actual, delta, "", null); }
    public static void assertArrayEquals(String message, double[] expected, double[] actual, double delta) { CHECKS.arrays(expected, actual, delta, "", message); }
    public static void assertArrayEquals(boolean[] expected, boolean[] actual) { CHECKS.arrays(expected, actual, null, "", null); }
    public static void assertArrayEquals(String message, boolean[] expected, boolean[] actual) { CHECKS.arrays(expected, actual, null, "", message); }
    public static void assertArrayEquals(byte[] expected, byte[] actual) { CHECKS.arrays(expected, actual, null, "", null); }
    public static void assertArrayEquals(String message, byte[] expected, byte[] actual) { CHECKS.arrays(expected, actual, null, "", message); }
    public static void assertArrayEquals(char[] expected, char[] actual) { CHECKS.arrays(expected, actual, null, "", null); }
    public static void assertArrayEquals(String message, char[] expected, char[] actual) { CHECKS.arrays(expected, actual, null, "", message); }
    public static void assertArrayEquals(short[] expected, short[] actual) { CHECKS.arrays(expected, actual, null, "", null); }
    public static void assertArrayEquals(String message, short[] expected, short[] actual) { CHECKS.arrays(expected, actual, null, "", message); }
    public static void assertArrayEquals(int[] expected, int[] actual) { CHECKS.arrays(expected, actual, null, "", null); }
    public static void assertArrayEquals(String message, int[] expected, int[] actual) { CHECKS.arrays(expected, actual, null, "", message); }
    public static void assertArrayEquals(long[] expected, long[] actual) { CHECKS.arrays(expected, actual, null, "", null); }
    public static void assertArrayEquals(String message, long[] expected, long[] actual) { CHECKS.arrays(expected, actual, null, "", message); }
    public static void assertArrayEquals(Object[] expected, Object[] actual) { CHECKS.arrays(expected, actual, null, "", null); }
    public static void assertArrayEquals(String message, Object[] expected, Object[] actual) { CHECKS.arrays(expected, actual, null, "", message); }
    public static void assertEquals(Object[] expected, Object[] actual) { CHECKS.arrays(expected, actual, null, "", null); }
    public static void assertEquals(String message, Object[] expected, Object[] actual) { CHECKS.arrays(expected, actual, null, "", message); }
    public static <T extends Throwable> T assertThrows(Class<T> type, ThrowingRunnable code) { return CHECKS.thrown(type, code, null); }
    public static <T extends Throwable> T assertThrows(String message, Class<T> type, ThrowingRunnable code) { return CHECKS.thrown(type, code, message); }
    public static <T> void assertThat(T actual, Matcher<? super T> matcher) { MatcherAssert.assertThat("", actual, matcher); }
    public static <T> void assertThat(String message, T actual, Matcher<? super T> matcher) { MatcherAssert.assertThat(message, actual, matcher); }
}
