package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views that refuse every change, even one that would change nothing. */
final class ReadOnly {
    private ReadOnly() {}

    static class View<E> extends AbstractCollection<E> implements Serializable {
        final Collection<E> source;

        View(Collection<? extends E> source) {
            this.source = (Collection<E>) Objects.requireNonNull(source);
        }

        public int size() {
            return source.size();
        }

        public boolean contains(Object target) {
            return source.contains(target);
        }

        public String toString() {
            return source.toString();
        }

        public Iterator<E> iterator() {
            Iterator<E> cursor = source.iterator();
            return new Iterator<E>() {
                public boolean hasNext() {
                    return cursor.hasNext();
                }

                public E next() {
                    return expose(cursor.next());
                }

                public void remove() {
                    throw new UnsupportedOperationException();
                }
            };
        }

        public boolean addAll(Collection<? extends E> added) {
            throw new UnsupportedOperationException();
        }

        public boolean remove(Object target) {
            throw new UnsupportedOperationException();
        }

        public boolean removeAll(Collection<?> unwanted) {
            throw new UnsupportedOperationException();
        }

        public boolean retainAll(Collection<?> wanted) {
            throw new UnsupportedOperationException();
        }

        public boolean removeIf(Predicate<? super E> unwanted) {
            throw new UnsupportedOperationException();
        }

        public void clear() {
            throw new UnsupportedOperationException();
        }

        E expose(E element) {
            return element;
        }
    }

    static class SetView<E> extends View<E> implements Set<E> {
        SetView(Set<? extends E> source) {
            super(source);
        }

        public boolean equals(Object other) {
            return source.equals(other);
        }

        public int hashCode() {
            return source.hashCode();
        }
    }

    static class ListView<E> extends View<E> implements List<E> {
        final List<E> list;

        ListView(List<? extends E> source) {
            super(source);
            list = (List<E>) source;
        }

        public E get(int index) {
            return list.get(index);
        }

        public int indexOf(Object target) {
            return list.indexOf(target);
        }

        public int lastIndexOf(Object target) {
            return list.lastIndexOf(target);
        }

        public boolean equals(Object other) {
            return list.equals(other);
        }

        public int hashCode() {
            return list.hashCode();
        }

        public List<E> subList(int from, int to) {
            return new ListView<E>(list.subList(from, to));
        }

        public ListIterator<E> listIterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            return new Cursor<E>(list.listIterator(index));
        }

        public E set(int index, E element) {
            throw new UnsupportedOperationException();
        }

        public void add(int index, E element) {
            throw new UnsupportedOperationException();
        }

        public boolean addAll(int index, Collection<? extends E> added) {
            throw new UnsupportedOperationException();
        }

        public E remove(int index) {
            throw new UnsupportedOperationException();
        }

        public void replaceAll(UnaryOperator<E> operator) {
            throw new UnsupportedOperationException();
        }

        public void sort(Comparator<? super E> order) {
            throw new UnsupportedOperationException();
        }
    }

    private static final class Cursor<E> implements ListIterator<E> {
        private final ListIterator<E> cursor;

        Cursor(ListIterator<E> cursor) {
            this.cursor = cursor;
        }

        public boolean hasNext() {
            return cursor.hasNext();
        }

        public boolean hasPrevious() {
            return cursor.hasPrevious();
        }

        public E next() {
            return cursor.next();
        }

        public E previous() {
            return cursor.previous();
        }

        public int nextIndex() {
            return cursor.nextIndex();
        }

        public int previousIndex() {
            return cursor.previousIndex();
        }

        public void remove() {
            throw new UnsupportedOperationException();
        }

        public void set(E element) {
            throw new UnsupportedOperationException();
        }

        public void add(E element) {
            throw new UnsupportedOperationException();
        }
    }

    private static final class EntryView<K, V> extends SetView<Map.Entry<K, V>> {
        EntryView(Set<Map.Entry<K, V>> source) {
            super(source);
        }

        Map.Entry<K, V> expose(Map.Entry<K, V> entry) {
            return new AbstractMap.SimpleImmutableEntry<K, V>(entry);
        }
    }

    static class MapView<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Map<K, V> source;

        MapView(Map<? extends K, ? extends V> source) {
            this.source = (Map<K, V>) Objects.requireNonNull(source);
        }

        public int size() {
            return source.size();
        }

        public boolean containsKey(Object key) {
            return source.containsKey(key);
        }

        public V get(Object key) {
            return source.get(key);
        }

        public Set<K> keySet() {
            return new SetView<K>(source.keySet());
        }

        public Collection<V> values() {
            return new View<V>(source.values());
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return new EntryView<K, V>(source.entrySet());
        }

        public void putAll(Map<? extends K, ? extends V> added) {
            throw new UnsupportedOperationException();
        }

        public V putIfAbsent(K key, V value) {
            throw new UnsupportedOperationException();
        }

        public V remove(Object key) {
            throw new UnsupportedOperationException();
        }

        public boolean remove(Object key, Object value) {
            throw new UnsupportedOperationException();
        }

        public V replace(K key, V value) {
            throw new UnsupportedOperationException();
        }

        public boolean replace(K key, V expected, V value) {
            throw new UnsupportedOperationException();
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            throw new UnsupportedOperationException();
        }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
            throw new UnsupportedOperationException();
        }
    }
}
