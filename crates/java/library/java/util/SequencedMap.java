package java.util;

public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();

    default Map.Entry<K, V> firstEntry() {
        return Maps.peek(entrySet().iterator());
    }

    default Map.Entry<K, V> lastEntry() {
        return Maps.peek(reversed().entrySet().iterator());
    }

    default Map.Entry<K, V> pollFirstEntry() {
        return Maps.poll(entrySet().iterator());
    }

    default Map.Entry<K, V> pollLastEntry() {
        return Maps.poll(reversed().entrySet().iterator());
    }

    default V putFirst(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default V putLast(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default SequencedSet<K> sequencedKeySet() {
        return new SequencedViews.Keys<>(this);
    }

    default SequencedCollection<V> sequencedValues() {
        return new SequencedViews.Values<>(this);
    }

    default SequencedSet<Map.Entry<K, V>> sequencedEntrySet() {
        return new SequencedViews.Entries<>(this);
    }
}
