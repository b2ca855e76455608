package java.util;

/** Steps that several maps share. */
final class Maps {
    private Maps() {}

    /** An entry that belongs to no map. */
    static final class Snapshot<K, V> extends BaseEntry<K, V> {
        Snapshot(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException("not supported");
        }
    }

    static boolean holds(Map<?, ?> map, Object key, Object value) {
        Object held = map.get(key);
        return Objects.equals(held, value) && (held != null || map.containsKey(key));
    }

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value != null) {
            map.put(key, value);
        } else if (map.containsKey(key)) {
            map.remove(key);
        }
        return value;
    }

    static <K, V> Map.Entry<K, V> peek(Iterator<Map.Entry<K, V>> entries) {
        if (!entries.hasNext()) {
            return null;
        }
        Map.Entry<K, V> entry = entries.next();
        return new Snapshot<K, V>(entry.getKey(), entry.getValue());
    }

    static <K, V> Map.Entry<K, V> poll(Iterator<Map.Entry<K, V>> entries) {
        Map.Entry<K, V> entry = peek(entries);
        if (entry != null) {
            entries.remove();
        }
        return entry;
    }
}
