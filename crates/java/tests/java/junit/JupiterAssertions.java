import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.*;

import java.time.Duration;
import java.util.*;
import org.junit.jupiter.api.*;

class JupiterAssertions {
    static void spin() {
        while (!Thread.currentThread().isInterrupted()) {}
    }

    @Test void passes() {
        assertEquals(3, Integer.valueOf(3));
        assertEquals(List.of(1).get(0), 1);
        assertEquals(0.3, 0.1 + 0.2, 1e-9);
        assertEquals(97, 'a');
        assertEquals(2, 2.0);
        assertEquals(Double.NaN, Double.NaN);
        assertNotEquals(1, 2L);
        assertArrayEquals(new int[][] {{1}, {2}}, new int[][] {{1}, {2}});
        assertEquals("/ by zero", assertThrows(RuntimeException.class, () -> { int none = 0; none /= none; }).getMessage());
        int four = assertDoesNotThrow(() -> 4);
        assertEquals(4, four);
        assertDoesNotThrow(() -> System.out.print(""));
        assertEquals(1, assertInstanceOf(String.class, (Object) "a").length());
        assertTrue(() -> true, () -> "lazy");
        assertEquals("x", assertTimeout(Duration.ofSeconds(5), () -> "x"));
    }
    @Test void ints() { assertEquals(1, 2); }
    @Test void chars() { assertEquals('a', 'b', "letters"); }
    @Test void zeros() { assertEquals(0.0, -0.0, () -> "signs"); }
    @Test void floats() { assertEquals(1f, 1.5f, 0.1f); }
    @Test void negativeDelta() { assertEquals(1.0, 1.0, -1.0); }
    @Test void strings() { assertEquals("a\nb", null, " "); }
    @Test void lists() { assertEquals(List.of(1, 2), new ArrayList<>(List.of(1))); }
    @Test void arraysAsObjects() { assertEquals(new int[] {1}, new int[] {2}); }
    @Test void notEqual() { assertNotEquals("a", "a"); }
    @Test void notClose() { assertNotEquals(1.0, 1.05, 0.1); }
    @Test void truth() { assertTrue(false); }
    @Test void falsehood() { assertFalse(true, "no"); }
    @Test void isNull() { assertNull("x"); }
    @Test void notNull() { assertNotNull(null, "here"); }
    @Test void same() { assertSame("a", "b"); }
    @Test void notSame() { assertNotSame("a", "a"); }
    @Test void arrayLength() { assertArrayEquals(new int[] {1, 2}, new int[] {3}); }
    @Test void arrayContents() { assertArrayEquals(new char[] {'a', 'b'}, new char[] {'a', 'c'}, "m"); }
    @Test void arrayDeep() { assertArrayEquals(new int[][] {{1}, {2, 3}}, new int[][] {{1}, {2, 4}}); }
    @Test void arrayDeepLength() { assertArrayEquals(new String[][] {{"a"}}, new String[][] {{}}); }
    @Test void arrayInnerNull() { assertArrayEquals(new int[][] {{1}}, new int[][] {null}); }
    @Test void arrayNull() { assertArrayEquals(new double[0], null, 0.1); }
    @Test void iterableLength() { assertIterableEquals(List.of(1), List.of(1, 2)); }
    @Test void iterableContents() { assertIterableEquals(List.of(List.of(1)), List.of(List.of(2))); }
    @Test void nothingThrown() { assertThrows(IllegalStateException.class, () -> {}, "m"); }
    @Test void wrongThrown() { assertThrows(IllegalStateException.class, () -> Integer.parseInt("x")); }
    @Test void inexact() { assertThrowsExactly(RuntimeException.class, () -> Integer.parseInt("x")); }
    @Test void unwanted() { assertDoesNotThrow(() -> Integer.parseInt("x")); }
    @Test void instance() { assertInstanceOf(String.class, 1); }
    @Test void all() { assertAll("both", () -> assertEquals(1, 2), () -> {}, () -> { throw new Error(); }); }
    @Test void allUnnamed() { assertAll(() -> fail("one")); }
    @Test void fails() { fail(); }
    @Test void throwsOwn() throws Exception { throw new Exception("plain"); }
    @Test void assertStatement() { int size = 2; assert size == 3 : "size " + size; }
    @Test void assumes() { assumeTrue(false); }
    @Test void assumesWithReason() { assumeFalse(true, "not today"); }
    @Test void preempted() { assertTimeoutPreemptively(Duration.ofMillis(2), JupiterAssertions::spin); }
    @Test @Timeout(1) void sleepsTooLong() throws Exception { Thread.sleep(3000); }
    @Test void overflows() { overflows(); }
}
