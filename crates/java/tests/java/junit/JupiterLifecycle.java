import static org.junit.jupiter.api.Assertions.*;

import java.lang.annotation.*;
import java.util.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

interface Contract {
    @BeforeEach default void fromInterface() { Base.log += " interface"; }
    @Test default void contract() {}
}

abstract class Base {
    static String log = "";
    @BeforeAll static void baseAll() { log += " baseAll"; }
    @BeforeEach void baseBefore() { log += " baseBefore"; }
    @AfterEach void baseAfter() { log += " baseAfter"; }
    @Test void inherited() { fail(log); }
    @Test void hidden() { fail("overridden without the mark"); }
}

class JupiterLifecycle extends Base implements Contract {
    int count;
    @BeforeAll static void all() { log += " all"; }
    @BeforeEach void one(TestInfo info) { log += " one:" + info.getDisplayName() + info.getTags(); }
    @BeforeEach void two() { log += " two"; }
    @AfterEach void three() { log += " three"; }
    @AfterEach void four() { log += " four"; }
    void hidden() {}
    @Test @Tag("a") @Tag("b") @DisplayName("Is fresh") void fresh() { assertEquals(0, count++); }
    @Test void alsoFresh() { assertEquals(0, count++); }
    @Test @Disabled("later") void disabled() {}
    @Test private void isPrivate() {}

    @Nested class First {
        @BeforeEach void inner() { log += " inner"; count = 5; }
        @Test void seesOuter() { assertEquals(5, count); }
        @Nested class Deeper { @Test void showsLog() { fail(log); } }
    }

    @Nested @Disabled class Second { @Test void never() {} }
}

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class Ordered {
    @Retention(RetentionPolicy.RUNTIME) @Test @interface Graded {}
    int count;
    @BeforeAll void start() { count = 10; }
    @Test @Order(2) void a() { assertEquals(11, count++); }
    @Test @Order(1) void b() { assertEquals(10, count++); }
    @Graded void last() { assertEquals(12, count); }
}

class BrokenSetUp {
    @BeforeAll static void start() { throw new IllegalStateException("no start"); }
    @Test void one() {}
    @Test void two() {}
}

class BrokenTearDown {
    @AfterEach void end() { fail("tear"); }
    @Test void one() {}
    @Test void two() { fail("first"); }
}

class Many {
    enum Suit { CLUBS, HEARTS, SPADES }
    record Word(String text) {}

    @RepeatedTest(3) void repeats(RepetitionInfo info) { assertNotEquals(2, info.getCurrentRepetition()); }
    @ParameterizedTest @ValueSource(ints = {1, -2}) void widens(long number) { assertTrue(number > 0); }
    @ParameterizedTest @NullAndEmptySource @ValueSource(strings = " x") void blanks(String text) { assertNotNull(text); }
    @ParameterizedTest(name = "{0} isn''t {1}") @CsvSource({"1, 'a, b', HEARTS, 0.5", "0x10,,CLUBS,2", "3,'',SPADES, 1e3"})
    void csv(int number, String text, Suit suit, double share) { fail(number + "|" + text + "|" + suit + "|" + share); }
    @ParameterizedTest @CsvSource(delimiter = '|', nullValues = "N", textBlock = """
        # comment
        a | true | w
        b | FALSE | N
        """)
    void block(char letter, boolean flag, Word word) { fail("" + letter + flag + word); }
    @ParameterizedTest @EnumSource(names = "CLUBS", mode = EnumSource.Mode.EXCLUDE) void suits(Suit suit) {}
    @ParameterizedTest @MethodSource void pairs(int[] numbers, int size) { assertEquals(size, numbers.length); }
    static Stream<Arguments> pairs() { return Stream.of(Arguments.of(new int[] {1, 2}, 2), Arguments.arguments(new int[0], 1)); }
    @ParameterizedTest @MethodSource("words") void named(String word) {}
    static String[] words() { return new String[] {"a", "b"}; }
    @TestFactory List<DynamicTest> made() {
        return List.of(DynamicTest.dynamicTest("good", () -> {}), DynamicTest.dynamicTest("bad", () -> fail("bad")));
    }
}
