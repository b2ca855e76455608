package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends SequencedCollection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> added);
    E remove(int index);
    int indexOf(Object target);
    int lastIndexOf(Object target);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> cursor = listIterator(); cursor.hasNext(); ) {
            cursor.set(operator.apply(cursor.next()));
        }
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        StableSort.sort(sorted, 0, sorted.length, order);
        Lists.overwrite(this, sorted);
    }

    default void addFirst(E element) {
        add(0, element);
    }

    default void addLast(E element) {
        add(element);
    }

    default E getFirst() {
        Checks.notEmpty(this);
        return get(0);
    }

    default E getLast() {
        Checks.notEmpty(this);
        return get(size() - 1);
    }

    default E removeFirst() {
        Checks.notEmpty(this);
        return remove(0);
    }

    default E removeLast() {
        Checks.notEmpty(this);
        return remove(size() - 1);
    }

    default List<E> reversed() {
        return new ReversedList<>(this);
    }

    static <E> List<E> copyOf(Collection<? extends E> source) {
        return source instanceof Immutable.FrozenList
            ? (List<E>) source
            : Immutable.list(source.toArray());
    }

    static <E> List<E> of() {
        return Immutable.list(new Object[] {});
    }

    static <E> List<E> of(E e1) {
        return Immutable.list(new Object[] { e1 });
    }

    static <E> List<E> of(E e1, E e2) {
        return Immutable.list(new Object[] { e1, e2 });
    }

    static <E> List<E> of(E e1, E e2, E e3) {
        return Immutable.list(new Object[] { e1, e2, e3 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return Immutable.list(new Object[] { e1, e2, e3, e4 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return Immutable.list(new Object[] { e1, e2, e3, e4, e5 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return Immutable.list(new Object[] { e1, e2, e3, e4, e5, e6 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Immutable.list(new Object[] { e1, e2, e3, e4, e5, e6, e7 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Immutable.list(new Object[] { e1, e2, e3, e4, e5, e6, e7, e8 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Immutable.list(new Object[] { e1, e2, e3, e4, e5, e6, e7, e8, e9 });
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Immutable.list(new Object[] { e1, e2, e3, e4, e5, e6, e7, e8, e9, e10 });
    }

    @SafeVarargs
    static <E> List<E> of(E... elements) {
        return Immutable.list(elements);
    }
}
