import static org.hamcrest.CoreMatchers.*;
import static org.junit.Assert.*;

import java.util.*;
import org.junit.*;
import org.junit.rules.*;
import org.junit.runner.*;
import org.junit.runners.*;

public class Vintage {
    static String log = "";

    public abstract static class Base {
        @Before public void baseBefore() { log += " baseBefore"; }
        @After public void baseAfter() { log += " baseAfter"; }
        @Test public void inherited() { fail(log); }
    }

    public static class A extends Base {
        @Rule public TestName name = new TestName();
        @Rule public TestRule first = resource("first");
        @Rule public TestRule second = resource("second");
        @ClassRule public static TestRule whole = resource("whole");
        @BeforeClass public static void all() { log += " all"; }
        @Before public void one() { log += " one:" + name.getMethodName(); }
        @Before public void two() { log += " two"; }
        @After public void three() { log += " three"; }
        @After public void four() { log += " four"; }
        @Test public void own() {}
    }

    static TestRule resource(String name) {
        return new ExternalResource() {
            protected void before() { log += " <" + name; }
            protected void after() { log += " " + name + ">"; }
        };
    }

    public static class B {
        @Rule public ExpectedException thrown = ExpectedException.none();
        @Test public void ints() { assertEquals("m", 1, 2); }
        @Test public void classes() { assertEquals((Object) 1, (Object) 1L); }
        @Test public void strings() { assertEquals("a long common beginning of text X and a long common ending too", "a long common beginning of text YY and a long common ending too"); }
        @Test public void prefix() { assertEquals("m", "abc", "abcabc"); }
        @Test public void nullString() { assertEquals("abc", null); }
        @Test public void doubles() { assertEquals(1.0, 1.0); }
        @Test public void delta() { assertEquals(1, 1.5, 0.1); }
        @Test public void notEqual() { assertNotEquals(1, 1); }
        @Test public void truth() { assertTrue(false); }
        @Test public void isNull() { assertNull("x"); }
        @Test public void same() { assertSame("a", "b"); }
        @Test public void notSame() { assertNotSame("m", "a", "a"); }
        @Test public void arrays() { assertArrayEquals("m", new int[] {1, 2}, new int[] {1, 3}); }
        @Test public void shortArray() { assertArrayEquals(new int[] {1, 2}, new int[] {1}); }
        @Test public void deepArray() { assertArrayEquals(new String[][] {{"ab"}}, new String[][] {{"ac"}}); }
        @Test public void missingRow() { assertArrayEquals(new int[][] {{1}}, new int[][] {}); }
        @Test public void nullArray() { assertArrayEquals(new int[0], null); }
        @Test public void nothingThrown() { assertThrows(Error.class, () -> {}); }
        @Test public void wrongThrown() { assertThrows("m", Error.class, () -> Integer.parseInt("x")); }
        @Test public void matcher() { assertThat("why", 2, is(3)); }
        @Test(expected = IllegalArgumentException.class) public void expects() { Integer.parseInt("x"); }
        @Test(expected = Error.class) public void expectsOther() { Integer.parseInt("x"); }
        @Test(expected = Exception.class) public void expectsInVain() {}
        private final int brief = 2;
        @Test(timeout = brief) public void spins() { while (!Thread.interrupted()) {} }
        @Test @Ignore("later") public void ignored() {}
        @Test public void assumes() { Assume.assumeTrue(false); }
        @Test public void rule() { thrown.expect(RuntimeException.class); thrown.expectMessage("x"); Integer.parseInt("x"); }
        @Test public void ruleInVain() { thrown.expect(Error.class); thrown.expectMessage("x"); }
    }

    @RunWith(Parameterized.class)
    @FixMethodOrder(MethodSorters.NAME_ASCENDING)
    public static class C {
        @Rule public Timeout timeout = Timeout.seconds(5);
        @Parameterized.Parameters(name = "{index}: {0}") public static Collection<Object[]> rows() {
            return Arrays.asList(new Object[][] {{1, "1"}, {2, "3"}});
        }
        final long number;
        final String text;
        public C(long number, String text) { this.number = number; this.text = text; }
        @Test public void shows() { assertEquals(text, "" + number); }
        @Test public void isPositive() { assertTrue(number > 0); }
    }

    public static class D extends junit.framework.TestCase {
        int count;
        protected void setUp() { count = 1; }
        public void testSetUp() { assertEquals(1, count); }
        public void testInts() { assertEquals("m", 1, 2); }
        public void testStrings() { assertEquals("abc", "axc"); }
        public void testNull() { assertNull("x"); }
        public void testTruth() { assertTrue(false); }
        public void helper() { fail(); }
    }
}
