package org.assertj.core.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.assertj.core.groups.Tuple;

/** Assertions on an iterable, or on an array of objects. */
public abstract class AbstractIterableAssert<S extends AbstractIterableAssert<S, A, E>, A, E> extends AbstractEnumerableAssert<S, A> {
    AbstractIterableAssert(A actual) {
        super(actual);
    }

    public S contains(E... values) {
        return checkContains(values);
    }

    public S doesNotContain(E... values) {
        return checkLacks(values);
    }

    public S containsOnly(E... values) {
        return checkOnly(values);
    }

    public S containsExactly(E... values) {
        return checkExactly(values);
    }

    public S containsExactlyInAnyOrder(E... values) {
        return checkInAnyOrder(values);
    }

    public S doesNotContainAnyElementsOf(Iterable<? extends E> values) {
        return checkLacks(values);
    }

    public S hasSameElementsAs(Iterable<? extends E> values) {
        return checkOnly(values);
    }

    public S containsExactlyElementsOf(Iterable<? extends E> values) {
        return checkExactly(values);
    }

    public S containsExactlyInAnyOrderElementsOf(Iterable<? extends E> values) {
        return checkInAnyOrder(values);
    }

    public S containsAll(Iterable<? extends E> values) {
        return values.iterator().hasNext() ? checkContains(values) : isNotNull();
    }

    public S containsAnyOf(E... values) {
        return expect(!Values.select(Values.list(values), items(), true).isEmpty(), "to contain at least one of the following elements", values);
    }

    public S doesNotContainNull() {
        return checkLacks(new Object[] {null});
    }

    public S containsNull() {
        return checkContains(new Object[] {null});
    }

    public S startsWith(E... values) {
        return expect(holdsAt(0, values), "to start with", values);
    }

    public S endsWith(E... values) {
        return expect(values.length == 0 || holdsAt(items().size() - values.length, values), "to end with", values);
    }

    public S containsSequence(E... values) {
        int last = items().size() - values.length;
        int start = 0;
        while (start < last && !holdsAt(start, values)) {
            start++;
        }
        return expect(holdsAt(start, values), "to contain sequence", values);
    }

    public S isSubsetOf(E... values) {
        return isSubsetOf(Values.list(values));
    }

    public S isSubsetOf(Iterable<?> values) {
        return expect(Values.select(items(), Values.list(values), false).isEmpty(), "to be subset of", values);
    }

    public S isSortedAccordingTo(Comparator<? super E> order) {
        return checkSorted((Comparator<Object>) order);
    }

    public S anySatisfy(Consumer<? super E> requirements) {
        for (Object item : items()) {
            try {
                requirements.accept((E) item);
                return myself;
            } catch (AssertionError unmet) {
                // Another element may meet them.
            }
        }
        return check(false, "%nExpecting any element of:%n  <%s>%nto satisfy the given assertions requirements but none did.", actual);
    }

    public S allMatch(Predicate<? super E> test) {
        List<E> others = matching(test.negate());
        return check(others.isEmpty(), "%nExpecting all elements of:%n  <%s>%nto match given predicate but these elements did not:%n  <%s>", actual, others);
    }

    public S anyMatch(Predicate<? super E> test) {
        return check(!matching(test).isEmpty(), "%nExpecting any elements of:%n  <%s>%nto match given predicate but none did.", actual);
    }

    public S noneMatch(Predicate<? super E> test) {
        List<E> found = matching(test);
        return check(found.isEmpty(), "%nExpecting no elements of:%n  <%s>%nto match given predicate but these elements did:%n  <%s>", actual, found);
    }

    public S allSatisfy(Consumer<? super E> requirements) {
        matching(item -> true).forEach(requirements);
        return myself;
    }

    public ListAssert<E> filteredOn(Predicate<? super E> test) {
        return carry(new ListAssert<E>(matching(test)));
    }

    public <V> ListAssert<V> extracting(Function<? super E, V> part) {
        List<V> parts = new ArrayList<>();
        for (Object item : items()) {
            parts.add(part.apply((E) item));
        }
        return carry(new ListAssert<V>(parts));
    }

    public ListAssert<Tuple> extracting(Function<? super E, ?>... parts) {
        return extracting((E item) -> new Tuple(Values.partsOf(item, parts)));
    }

    public ListAssert<Object> extracting(String name) {
        return extracting((E item) -> NamedParts.at(Objects.requireNonNull(item), name));
    }

    public ListAssert<Tuple> extracting(String... names) {
        return extracting((E item) -> new Tuple(NamedParts.at(Objects.requireNonNull(item), names)));
    }

    public <V> ListAssert<V> map(Function<? super E, V> part) {
        return extracting(part);
    }

    public ObjectAssert<E> singleElement() {
        hasSize(1);
        return first();
    }

    public ObjectAssert<E> element(int index) {
        isNotEmpty();
        return carry(new ObjectAssert<E>((E) items().get(index)));
    }

    public ObjectAssert<E> first() {
        return element(0);
    }

    public ObjectAssert<E> last() {
        return element(items().size() - 1);
    }

    private List<E> matching(Predicate<? super E> test) {
        List<E> found = (List<E>) items();
        found.removeIf(item -> !test.test(item));
        return found;
    }

    /** No values at all are held only by no elements. */
    private boolean holdsAt(int start, E[] values) {
        List<Object> items = items();
        boolean holds = start >= 0 && start + values.length <= items.size() && (values.length > 0 || items.isEmpty());
        for (int i = 0; holds && i < values.length; i++) {
            holds = Values.areEqual(items.get(start + i), values[i]);
        }
        return holds;
    }
}
