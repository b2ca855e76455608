package java.util;

import java.util.function.Consumer;

/** The keys, values and entries of a map, as live collections. */
final class MapViews {
    static final int KEYS = 0;
    static final int VALUES = 1;
    static final int ENTRIES = 2;

    private MapViews() {}

    static Object partOf(Map.Entry<?, ?> entry, int part) {
        return part == KEYS ? entry.getKey() : part == VALUES ? entry.getValue() : entry;
    }

    static final class Keys<K, V> extends AbstractSet<K> {
        private final AbstractMap<K, V> map;

        Keys(AbstractMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public Iterator<K> iterator() {
            return map.walkParts(KEYS);
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean remove(Object key) {
            if (!(map instanceof BucketMap<K, V> buckets)) {
                return super.remove(key);
            }
            HashNode<K, V> node = buckets.findNode(key);
            if (node != null) {
                buckets.removeNode(node, true);
            }
            return node != null;
        }

        public void forEach(Consumer<? super K> action) {
            Objects.requireNonNull(action);
            map.visitEntries(entry -> action.accept(entry.getKey()));
        }
    }

    static final class Values<K, V> extends AbstractCollection<V> {
        private final AbstractMap<K, V> map;

        Values(AbstractMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public Iterator<V> iterator() {
            return map.walkParts(VALUES);
        }

        public boolean contains(Object value) {
            return map.containsValue(value);
        }

        public void forEach(Consumer<? super V> action) {
            Objects.requireNonNull(action);
            map.visitEntries(entry -> action.accept(entry.getValue()));
        }
    }

    /** Only for a map with its own size, clear, entryFor and walkParts. */
    static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final AbstractMap<K, V> map;

        Entries(AbstractMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return map.walkParts(ENTRIES);
        }

        public boolean contains(Object target) {
            if (!(target instanceof Map.Entry<?, ?> entry)) {
                return false;
            }
            Map.Entry<K, V> held = map.entryFor(entry.getKey());
            return held != null && Objects.equals(held.getValue(), entry.getValue());
        }

        public boolean remove(Object target) {
            boolean held = contains(target);
            if (held) {
                map.remove(((Map.Entry<?, ?>) target).getKey());
            }
            return held;
        }

        public void forEach(Consumer<? super Map.Entry<K, V>> action) {
            Objects.requireNonNull(action);
            map.visitEntries(action);
        }
    }
}
