package org.assertj.core.api;

import java.util.Map;
import java.util.function.Consumer;
import org.assertj.core.data.MapEntry;

/** Assertions on a map. */
public class MapAssert<K, V> extends AbstractEnumerableAssert<MapAssert<K, V>, Map<K, V>> {
    MapAssert(Map<K, V> actual) {
        super(actual);
    }

    public MapAssert<K, V> containsKey(K key) {
        return expect(present().containsKey(key), "to contain key", key);
    }

    public MapAssert<K, V> doesNotContainKey(K key) {
        return expect(!present().containsKey(key), "not to contain key", key);
    }

    public MapAssert<K, V> containsValue(V value) {
        return expect(present().containsValue(value), "to contain value", value);
    }

    public MapAssert<K, V> containsEntry(K key, V value) {
        return contains(MapEntry.entry(key, value));
    }

    public MapAssert<K, V> containsAllEntriesOf(Map<? extends K, ? extends V> other) {
        return other.isEmpty() ? isNotNull() : checkContains(other);
    }

    public MapAssert<K, V> containsExactlyEntriesOf(Map<? extends K, ? extends V> other) {
        return checkExactly(other);
    }

    public MapAssert<K, V> containsExactlyInAnyOrderEntriesOf(Map<? extends K, ? extends V> other) {
        return checkInAnyOrder(other);
    }

    public MapAssert<K, V> contains(Map.Entry<? extends K, ? extends V>... entries) {
        return checkContains(entries);
    }

    public MapAssert<K, V> doesNotContain(Map.Entry<? extends K, ? extends V>... entries) {
        return checkLacks(entries);
    }

    public MapAssert<K, V> containsOnly(Map.Entry<? extends K, ? extends V>... entries) {
        return checkOnly(entries);
    }

    public MapAssert<K, V> containsExactly(Map.Entry<? extends K, ? extends V>... entries) {
        return checkExactly(entries);
    }

    public MapAssert<K, V> containsKeys(K... keys) {
        for (K key : keys) {
            containsKey(key);
        }
        return this;
    }

    public MapAssert<K, V> containsOnlyKeys(K... keys) {
        carry(new ListAssert<K>(present().keySet())).containsOnly(keys);
        return this;
    }

    public MapAssert<K, V> containsValues(V... values) {
        for (V value : values) {
            containsValue(value);
        }
        return this;
    }

    public MapAssert<K, V> hasEntrySatisfying(K key, Consumer<? super V> requirements) {
        containsKey(key);
        requirements.accept(actual.get(key));
        return this;
    }
}
