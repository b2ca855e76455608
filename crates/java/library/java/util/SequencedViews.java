package java.util;

/** The views of a map that has an order, each of which can be reversed. */
final class SequencedViews {
    private SequencedViews() {}

    private abstract static class SetView<E> extends AbstractSet<E> implements SequencedSet<E> {
        private final Set<E> plain;

        SetView(Set<E> plain) {
            this.plain = plain;
        }

        public int size() {
            return plain.size();
        }

        public void clear() {
            plain.clear();
        }

        public Iterator<E> iterator() {
            return plain.iterator();
        }

        public boolean contains(Object target) {
            return plain.contains(target);
        }

        public boolean remove(Object target) {
            return plain.remove(target);
        }
    }

    static final class Keys<K, V> extends SetView<K> {
        private final SequencedMap<K, V> map;

        Keys(SequencedMap<K, V> map) {
            super(map.keySet());
            this.map = map;
        }

        public SequencedSet<K> reversed() {
            return map.reversed().sequencedKeySet();
        }
    }

    static final class Entries<K, V> extends SetView<Map.Entry<K, V>> {
        private final SequencedMap<K, V> map;

        Entries(SequencedMap<K, V> map) {
            super(map.entrySet());
            this.map = map;
        }

        public Map.Entry<K, V> removeFirst() {
            return Checks.found(map.pollFirstEntry());
        }

        public Map.Entry<K, V> removeLast() {
            return Checks.found(map.pollLastEntry());
        }

        public SequencedSet<Map.Entry<K, V>> reversed() {
            return map.reversed().sequencedEntrySet();
        }
    }

    static final class Values<K, V>
        extends AbstractCollection<V>
        implements SequencedCollection<V>
    {
        private final SequencedMap<K, V> map;

        Values(SequencedMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public Iterator<V> iterator() {
            return map.values().iterator();
        }

        public SequencedCollection<V> reversed() {
            return map.reversed().sequencedValues();
        }
    }
}
