import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.*;

import java.util.*;
import org.hamcrest.*;
import org.junit.jupiter.api.Test;

class Hamcrest {
    final List<Integer> numbers = new ArrayList<>(List.of(1, 2));

    static Matcher<Integer> even() {
        return new TypeSafeMatcher<Integer>() {
            protected boolean matchesSafely(Integer number) { return number % 2 == 0; }
            public void describeTo(Description description) { description.appendText("even"); }
        };
    }

    @Test void passes() {
        assertThat(new int[] {1}, is(new int[] {1}));
        assertThat(numbers, is(equalTo(Arrays.asList(1, 2))));
        assertThat(numbers, containsInAnyOrder(2, 1));
        assertThat(numbers, hasItems(2, 1));
        assertThat(numbers, is(not(empty())));
        assertThat("abc", allOf(startsWith("a"), not(containsString("x"))));
        assertThat(2, anyOf(is(1), even()));
        assertThat("a", is(notNullValue()));
        assertThat("a", instanceOf(String.class));
        assertThat(Map.of("a", 1), hasEntry("a", 1));
    }
    @Test void text() { assertThat("a\n", is("b")); }
    @Test void longs() { assertThat("why", 1L, equalTo(2L)); }
    @Test void chars() { assertThat('a', not('a')); }
    @Test void arrays() { assertThat(new int[] {1}, is(new int[] {1, 2})); }
    @Test void nulls() { assertThat("a", nullValue()); }
    @Test void type() { assertThat(1, instanceOf(String.class)); }
    @Test void part() { assertThat("abc", allOf(startsWith("a"), endsWith("x"))); }
    @Test void either() { assertThat(3, anyOf(is(1), even())); }
    @Test void order() { assertThat(3, lessThanOrEqualTo(2)); }
    @Test void close() { assertThat(1.0, closeTo(2, 0.5)); }
    @Test void size() { assertThat(numbers, hasSize(3)); }
    @Test void isEmpty() { assertThat(numbers, empty()); }
    @Test void item() { assertThat(numbers, hasItem(3)); }
    @Test void every() { assertThat(numbers, everyItem(greaterThan(1))); }
    @Test void inOrder() { assertThat(numbers, contains(1, 3)); }
    @Test void tooFew() { assertThat(numbers, contains(1, 2, 3)); }
    @Test void tooMany() { assertThat(numbers, contains(1)); }
    @Test void anyOrder() { assertThat(numbers, containsInAnyOrder(3, 2, 1)); }
    @Test void key() { assertThat(Map.of("a", 1), hasKey("b")); }
    @Test void ignoringCase() { assertThat("a", equalToIgnoringCase("b")); }
    @Test void oneOfThem() { assertThat(1, is(oneOf(2, 3))); }
}
