package java.util;

import java.internal.Sources;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object target);
    boolean containsAll(Collection<?> targets);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    boolean add(E element);
    boolean addAll(Collection<? extends E> added);
    boolean remove(Object target);
    boolean removeAll(Collection<?> unwanted);
    boolean retainAll(Collection<?> wanted);
    void clear();

    default <T> T[] toArray(IntFunction<T[]> generator) {
        return toArray(generator.apply(0));
    }

    default boolean removeIf(Predicate<? super E> unwanted) {
        return AbstractCollection.removeEach(iterator(), Objects.requireNonNull(unwanted));
    }

    default Stream<E> stream() {
        return Sources.of(this);
    }
}
