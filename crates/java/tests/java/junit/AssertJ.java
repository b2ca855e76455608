import static org.assertj.core.api.Assertions.*;

import java.math.*;
import java.util.*;
import org.junit.jupiter.api.Test;

class AssertJ {
    enum Suit { CLUBS, HEARTS }
    record Card(int rank) {}

    final List<String> words = new ArrayList<>(List.of("a", "b", "b"));
    final Map<String, Integer> counts = new HashMap<>(Map.of("b", 2, "a", 1));

    static void refuse() { throw new IllegalStateException("not now"); }

    @Test void passes() {
        assertThat(5L).isEqualTo(5).isPositive().isBetween(1L, 5L);
        assertThat(8.1).isCloseTo(8, within(0.1)).isGreaterThan(8);
        assertThat('a').isEqualTo('a');
        assertThat(Suit.CLUBS).isIn(Suit.values()).isLessThan(Suit.HEARTS);
        assertThat(new Card(1)).isEqualTo(new Card(1)).isNotNull().hasToString("Card[rank=1]");
        assertThat(new int[][] {{1}}).isEqualTo(new int[][] {{1}});
        assertThat(new int[] {1, 2}).containsExactly(1, 2).isSorted().doesNotHaveDuplicates();
        assertThat(words).containsOnly("b", "a").containsExactlyInAnyOrder("b", "a", "b").allMatch(word -> word.length() == 1);
        assertThat(words).extracting(String::length).containsExactly(1, 1, 1);
        assertThat(Set.of(1)).containsExactlyElementsOf(List.of(1));
        assertThat(counts).containsEntry("a", 1).containsOnly(entry("a", 1), entry("b", 2)).containsOnlyKeys("a", "b");
        assertThat(Optional.of(1)).hasValue(1);
        assertThat(new BigInteger("7")).isEqualTo(7).isEqualTo("7");
        assertThat(new BigDecimal("1.0")).isEqualByComparingTo("1");
        assertThat("abc").startsWith("a").contains("b", "c").hasSize(3);
        assertThatExceptionOfType(RuntimeException.class).isThrownBy(AssertJ::refuse).withMessage("not %s", "now").withNoCause();
        assertThatCode(() -> words.size()).doesNotThrowAnyException();
    }
    @Test void ints() { assertThat(1).as("the %s", "count").isEqualTo(2); }
    @Test void longs() { assertThat(1L).isNotEqualTo(1); }
    @Test void boxes() { assertThat((Object) 1).isEqualTo(2L); }
    @Test void ownMessage() { assertThat(false).withFailMessage("no %d", 1).isTrue(); }
    @Test void truth() { assertThat(true).isFalse(); }
    @Test void isNull() { assertThat("a").isNull(); }
    @Test void notNull() { assertThat((String) null).isNotNull(); }
    @Test void order() { assertThat(1).isGreaterThan(1); }
    @Test void between() { assertThat(1).isBetween(2, 3); }
    @Test void close() { assertThat(1.0).isCloseTo(1.5, offset(0.25)); }
    @Test void in() { assertThat(1).isIn(2, 3); }
    @Test void same() { assertThat(new Card(1)).isSameAs(new Card(2)); }
    @Test void type() { assertThat(new Card(1)).isInstanceOf(String.class); }
    @Test void part() { assertThat("abc").contains("x"); }
    @Test void start() { assertThat("abc").startsWith("x"); }
    @Test void pattern() { assertThat("abc").matches("x+"); }
    @Test void empty() { assertThat(words).isEmpty(); }
    @Test void size() { assertThat(words).hasSize(1); }
    @Test void contains() { assertThat(words).contains("a", "c"); }
    @Test void lacks() { assertThat(words).doesNotContain("a", "c"); }
    @Test void exactlyOrder() { assertThat(words).containsExactly("b", "a", "b"); }
    @Test void exactlyMore() { assertThat(words).containsExactly("a", "b", "b", "c"); }
    @Test void exactlyFewer() { assertThat(words).containsExactly("a", "b"); }
    @Test void exactlyOthers() { assertThat(new int[] {1, 2}).containsExactly(1, 3); }
    @Test void only() { assertThat(words).containsOnly("a", "c"); }
    @Test void anyOrder() { assertThat(words).containsExactlyInAnyOrder("b", "a"); }
    @Test void maps() { assertThat(counts).isEqualTo(Map.of("a", 'x')); }
    @Test void key() { assertThat(counts).containsKey("c"); }
    @Test void optional() { assertThat(Optional.of(1)).isEmpty(); }
    @Test void nothingThrown() { assertThatThrownBy(() -> {}); }
    @Test void nothingOfType() { assertThatIllegalArgumentException().isThrownBy(() -> {}); }
}
