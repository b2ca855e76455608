package java.util;

/**
 * What List.of, Set.of and Map.of give. They neither hold null nor look for it. The JDK changes the
 * order of such sets and maps from run to run, so any order is right: ours is the order given.
 */
final class Immutable {
    private Immutable() {}

    static final class FrozenList<E> extends ReadOnly.ListView<E> implements RandomAccess {
        FrozenList(ArrayList<E> elements) {
            super(elements);
        }

        public E get(int index) {
            int size = list.size();
            if (index >= 0 && index < size) {
                return list.get(index);
            }
            // The JDK keeps one or two elements in fields, and any other number in an array.
            if (size == 1 || size == 2) {
                throw outOfRange(index);
            }
            throw new ArrayIndexOutOfBoundsException(Checks.outOfBounds(index, size).getMessage());
        }

        public boolean contains(Object target) {
            return indexOf(target) >= 0;
        }

        public int indexOf(Object target) {
            return list.indexOf(Objects.requireNonNull(target));
        }

        public int lastIndexOf(Object target) {
            return list.lastIndexOf(Objects.requireNonNull(target));
        }

        public ListIterator<E> listIterator(int index) {
            if (index < 0 || index > list.size()) {
                throw outOfRange(index);
            }
            return super.listIterator(index);
        }

        public E removeFirst() {
            throw new UnsupportedOperationException();
        }

        public E removeLast() {
            throw new UnsupportedOperationException();
        }

        private IndexOutOfBoundsException outOfRange(int index) {
            return new IndexOutOfBoundsException("Index: " + index + " Size: " + list.size());
        }
    }

    static final class FrozenSet<E> extends ReadOnly.SetView<E> {
        FrozenSet(Set<E> elements) {
            super(elements);
        }

        public boolean contains(Object target) {
            return source.contains(Objects.requireNonNull(target));
        }
    }

    static final class FrozenMap<K, V> extends ReadOnly.MapView<K, V> {
        FrozenMap(Map<K, V> entries) {
            super(entries);
        }

        public boolean containsKey(Object key) {
            return get(key) != null;
        }

        public boolean containsValue(Object value) {
            return super.containsValue(Objects.requireNonNull(value));
        }

        public V get(Object key) {
            return super.get(Objects.requireNonNull(key));
        }
    }

    static <E> List<E> list(Object[] given) {
        ArrayList<E> elements = new ArrayList<E>(given.length);
        for (Object element : given) {
            elements.add((E) Objects.requireNonNull(element));
        }
        return new FrozenList<E>(elements);
    }

    static <E> Set<E> set(Object[] given) {
        Set<E> elements = new LinkedHashSet<E>();
        for (Object element : given) {
            if (!elements.add((E) Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return new FrozenSet<E>(elements);
    }

    static <K, V> Map<K, V> map(Object... keysAndValues) {
        Map<K, V> entries = new LinkedHashMap<K, V>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            K key = (K) Objects.requireNonNull(keysAndValues[i]);
            V value = (V) Objects.requireNonNull(keysAndValues[i + 1]);
            if (entries.put(key, value) != null) {
                throw new IllegalArgumentException("duplicate key: " + key);
            }
        }
        return new FrozenMap<K, V>(entries);
    }

    static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
        Object[] keysAndValues = new Object[entries.length * 2];
        for (int i = 0; i < entries.length; i++) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) entries[i];
            keysAndValues[2 * i] = entry.getKey();
            keysAndValues[2 * i + 1] = entry.getValue();
        }
        return map(keysAndValues);
    }
}
