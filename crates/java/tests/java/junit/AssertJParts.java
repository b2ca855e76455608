import static org.assertj.core.api.Assertions.*;

import java.time.*;
import java.util.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

/** The words of these failures are not AssertJ's, so only the verdicts are compared. */
class AssertJParts {
    record Card(int rank, String suit) {}

    static class Hand implements Comparable<Hand> {
        private final Card top = new Card(1, "S");
        private final int size = 2;

        public int getSize() { return size + 1; }
        public boolean isOpen() { return true; }
        public int compareTo(Hand other) { return 0; }
    }

    static class Pairs implements ArgumentsProvider {
        public Stream<? extends Arguments> provideArguments(ExtensionContext context) {
            return Stream.of(Arguments.of(1, "1"), Arguments.of(2, "3"));
        }
    }

    final List<Card> cards = List.of(new Card(1, "S"), new Card(2, "H"), new Card(3, "H"));
    final List<Integer> numbers = List.of(1, 2, 3);
    final OffsetDateTime noon = OffsetDateTime.parse("2024-01-01T12:00Z");

    static void fails(Runnable... checks) {
        for (int i = 0; i < checks.length; i++) {
            org.junit.jupiter.api.Assertions.assertThrows(AssertionError.class, checks[i]::run, "check " + i);
        }
    }

    @Test void parts() {
        assertThat(cards).extracting("rank").containsExactly(1, 2, 3);
        assertThat(cards).extracting("rank", "suit").contains(tuple(2, "H"));
        assertThat(cards).extracting(Card::rank, Card::suit).startsWith(tuple(1, "S"));
        assertThat(cards.get(0)).extracting("rank", "suit").containsExactly(1, "S");
        assertThat(cards.get(0)).extracting(Card::rank, Card::suit).containsExactly(1, "S");
        assertThat(cards.get(0)).returns(1, Card::rank).extracting("suit").isEqualTo("S");
        assertThat(new Hand()).hasFieldOrPropertyWithValue("size", 3).hasFieldOrPropertyWithValue("open", true).hasFieldOrPropertyWithValue("top.rank", 1);
        fails(
            () -> assertThat(cards).extracting("rank", "suit").contains(tuple(2, "S")),
            () -> assertThat(cards.get(0)).returns(2, Card::rank),
            () -> assertThat(new Hand()).hasFieldOrPropertyWithValue("size", 2));
    }

    @Test void sequences() {
        assertThat(numbers).startsWith(1, 2).endsWith(3).containsSequence(2, 3).isSubsetOf(3, 2, 1, 0).hasSizeBetween(3, 4);
        assertThat(numbers).isSortedAccordingTo(Comparator.naturalOrder()).anySatisfy(number -> assertThat(number).isEqualTo(3));
        assertThat("a b\nc").containsSubsequence("a", "c").doesNotStartWith("b").doesNotEndWith("b").doesNotMatch("a").isEqualToIgnoringNewLines("a bc");
        assertThat(Map.of("a", 1)).containsValues(1).hasEntrySatisfying("a", value -> assertThat(value).isStrictlyBetween(0, 2));
        assertThat(Optional.of(1)).hasValueSatisfying(value -> assertThat(value).isOne()).get().isEqualTo(1);
        fails(
            () -> assertThat(numbers).startsWith(2),
            () -> assertThat(numbers).endsWith(0, 1, 2, 3),
            () -> assertThat(numbers).containsSequence(1, 3),
            () -> assertThat(numbers).isSubsetOf(List.of(1, 2)),
            () -> assertThat(numbers).containsNull(),
            () -> assertThat(numbers).isSortedAccordingTo(Comparator.reverseOrder()),
            () -> assertThat(numbers).anySatisfy(number -> assertThat(number).isZero()),
            () -> assertThat("ab").containsSubsequence("b", "a"),
            () -> assertThat(1).isStrictlyBetween(1, 2),
            () -> assertThat(Optional.empty()).get());
    }

    @Test void times() {
        OffsetDateTime earlier = noon.withOffsetSameLocal(ZoneOffset.ofHours(2));
        assertThat(noon).isEqualTo(noon.plusDays(0)).isBeforeOrEqualTo(noon).isAfterOrEqualTo(earlier).isBetween(earlier, noon);
        assertThat(noon.toLocalDate()).isAfter(LocalDate.EPOCH);
        fails(() -> assertThat(noon).isBefore(earlier), () -> assertThat(noon).isEqualTo(earlier));
    }

    @ParameterizedTest
    @ArgumentsSource(Pairs.class)
    void provided(int number, String text) {
        org.junit.jupiter.api.Assertions.assertEquals(text, "" + number);
    }
}
