package org.assertj.core.data;

import java.util.AbstractMap;
import org.assertj.core.api.Values;

/** A key and a value that a map is expected to have. */
public class MapEntry<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private MapEntry(K key, V value) {
        super(key, value);
    }

    public static <K, V> MapEntry<K, V> entry(K key, V value) {
        return new MapEntry<>(key, value);
    }

    public String toString() {
        return "MapEntry[key=" + Values.show(getKey()) + ", value=" + Values.show(getValue()) + "]";
    }
}
