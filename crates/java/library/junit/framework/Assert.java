package junit.framework;

import org.junit.Checks;

/** The assertions of JUnit 3. */
public class Assert {
    private static final Checks CHECKS = new Checks() {
        @Override
        protected AssertionError failure(String message) {
            return message == null ? new AssertionFailedError() : new AssertionFailedError(message);
        }

        @Override
        protected AssertionError textFailure(String message, String expected, String actual) {
            return new ComparisonFailure(message, expected, actual);
        }
    };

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
    public static void assertNull(Object actual) { assertTrue(actual == null ? null : "Expected: <null> but was: " + actual, actual == null); }
    public static void assertNull(String message, Object actual) { assertTrue(message, actual == null); }
    public static void assertEquals(boolean expected, boolean actual) { CHECKS.equalObjects(expected, actual, null); }
    public static void assertEquals(String message, boolean expected, boolean actual) { CHECKS.equalObjects(expected, actual, message); }
    public static void assertEquals(byte expected, byte actual) { CHECKS.equalObjects(expected, actual, null); }
    public static void assertEquals(String message, byte expected, byte actual) { CHECKS.equalObjects(expected, actual, message); }
    public static void assertEquals(char expected, char actual) { CHECKS.equalObjects(expected, actual, null); }
    public static void assertEquals(String message, char expected, char actual) { CHECKS.equalObjects(expected, actual, message); }
    public static void assertEquals(short expected, short actual) { CHECKS.equalObjects(expected, actual, null); }
    public static void assertEquals(String message, short expected, short actual) { CHECKS.equalObjects(expected, actual, message); }
    public static void assertEquals(int expected, int actual) { CHECKS.equalObjects(expected, actual, null); }
    public static void assertEquals(String message, int expected, int actual) { CHECKS.equalObjects(expected, actual, message); }
    public static void assertEquals(long expected, long actual) { CHECKS.equalObjects(expected, actual, null); }
    public static void assertEquals(String message, long expected, long actual) { CHECKS.equalObjects(expected, actual, message); }
    public static void assertEquals(Object expected, Object actual) { CHECKS.equalObjects(expected, actual, null); }
    public static void assertEquals(String message, Object expected, Object actual) { CHECKS.equalObjects(expected, actual, message); }
    public static void assertEquals(String expected, String actual) { CHECKS.equal(expected, actual, null); }
    public static void assertEquals(String message, String expected, String actual) { CHECKS.equal(expected, actual, message); }
}
