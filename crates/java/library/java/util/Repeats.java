package java.util;

import java.io.Serializable;

/** Collections of no element, or of one. They refuse only those changes that would change them. */
final class Repeats {
    static final List<?> NO_ELEMENTS = new Copies<Object>(0, null) {
        IndexOutOfBoundsException outOfRange(int index) {
            return new IndexOutOfBoundsException("Index: " + index);
        }

        Object cursorElement(int index) {
            throw new NoSuchElementException();
        }
    };
    static final Set<?> NO_MEMBERS = new SetOf<Object>(0, null);
    static final Map<?, ?> NO_ENTRIES = new MapOf<Object, Object>(0, null, null);

    private Repeats() {}

    static class Copies<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final int count;
        private final E element;

        Copies(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() {
            return count;
        }

        public E get(int index) {
            if (index < 0 || index >= count) {
                throw outOfRange(index);
            }
            return element;
        }

        IndexOutOfBoundsException outOfRange(int index) {
            return Checks.outOfBounds(index, count);
        }

        public void sort(Comparator<? super E> order) {
            if (count > 1) {
                throw new UnsupportedOperationException();
            }
        }
    }

    static final class Single<E> extends Copies<E> {
        Single(E element) {
            super(1, element);
        }

        IndexOutOfBoundsException outOfRange(int index) {
            return Checks.outOfSize(index, 1);
        }
    }

    static final class SetOf<E> extends AbstractSet<E> implements Serializable {
        private final List<E> elements;

        SetOf(int count, E element) {
            elements = new Copies<E>(count, element);
        }

        public int size() {
            return elements.size();
        }

        public Iterator<E> iterator() {
            return elements.iterator();
        }
    }

    static final class MapOf<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Set<Map.Entry<K, V>> entries;

        MapOf(int count, K key, V value) {
            entries = new SetOf<Map.Entry<K, V>>(
                count,
                new AbstractMap.SimpleImmutableEntry<K, V>(key, value)
            );
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return entries;
        }
    }
}
