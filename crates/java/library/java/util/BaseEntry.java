package java.util;

/** A key and a value, as every kind of map entry holds them. */
class BaseEntry<K, V> implements Map.Entry<K, V> {
    K key;
    V value;

    public K getKey() {
        return key;
    }

    public V getValue() {
        return value;
    }

    public V setValue(V value) {
        V old = this.value;
        this.value = value;
        return old;
    }

    public boolean equals(Object other) {
        return (
            other instanceof Map.Entry<?, ?> entry &&
            Objects.equals(key, entry.getKey()) &&
            Objects.equals(value, entry.getValue())
        );
    }

    public int hashCode() {
        return Objects.hashCode(key) ^ Objects.hashCode(value);
    }

    public String toString() {
        return key + "=" + value;
    }
}
