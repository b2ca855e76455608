package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class HashMap<K, V> extends BucketMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    public HashMap() {
        super(USUAL_LOAD);
    }

    public HashMap(int capacity) {
        this(capacity, USUAL_LOAD);
    }

    public HashMap(int capacity, float load) {
        super(load);
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        if (!(load > 0)) {
            throw new IllegalArgumentException("Illegal load factor: " + load);
        }

        planFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        super(USUAL_LOAD);
        storeAll(source, false);
    }

    public static <K, V> HashMap<K, V> newHashMap(int count) {
        return new HashMap<K, V>(capacityToHold(count, "mappings"));
    }

    public boolean containsKey(Object key) {
        return findNode(key) != null;
    }

    public V get(Object key) {
        HashNode<K, V> node = findNode(key);
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        HashNode<K, V> node = findNode(key);
        return node == null ? fallback : node.value;
    }

    public V put(K key, V value) {
        return store(key, value, true, true);
    }

    public V putIfAbsent(K key, V value) {
        return store(key, value, false, true);
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        storeAll(source, true);
    }

    public V replace(K key, V value) {
        HashNode<K, V> node = findNode(key);
        return node == null ? null : assign(node, value);
    }

    public boolean replace(K key, V expected, V value) {
        HashNode<K, V> node = findNode(key);
        boolean held = node != null && Objects.equals(expected, node.value);
        if (held) {
            assign(node, value);
        }
        return held;
    }

    public V remove(Object key) {
        HashNode<K, V> node = findNode(key);
        return node == null ? null : removeNode(node, true);
    }

    public boolean remove(Object key, Object value) {
        HashNode<K, V> node = findNode(key);
        boolean held = node != null && Objects.equals(value, node.value);
        if (held) {
            removeNode(node, true);
        }
        return held;
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        visitEntries(entry -> entry.setValue(function.apply(entry.getKey(), entry.getValue())));
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        HashNode<K, V> node = findToCompute(key);
        int revision = mapRevision;
        V value = node != null && node.value != null ? node.value : function.apply(key);
        if (value == null) {
            Checks.unchanged(mapRevision, revision);
            return null;
        }
        return settle(node, key, value, revision);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        HashNode<K, V> node = findNode(key);
        if (node == null || node.value == null) {
            return null;
        }
        int revision = mapRevision;
        return settle(node, key, function.apply(key, node.value), revision);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        HashNode<K, V> node = findToCompute(key);
        int revision = mapRevision;
        return settle(node, key, function.apply(key, node == null ? null : node.value), revision);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null || function == null) {
            throw new NullPointerException();
        }
        HashNode<K, V> node = findToCompute(key);
        int revision = mapRevision;
        V merged = node == null || node.value == null ? value : function.apply(node.value, value);
        return settle(node, key, merged, revision);
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        visitEntries(entry -> action.accept(entry.getKey(), entry.getValue()));
    }

    public Object clone() {
        HashMap<K, V> copy = (HashMap<K, V>) cloneableCopy();
        copy.forgetTable();
        copy.storeAll(this, false);
        return copy;
    }

    static int capacityToHold(int count, String things) {
        if (count < 0) {
            throw new IllegalArgumentException("Negative number of " + things + ": " + count);
        }
        return (int) Math.ceil(count / (double) USUAL_LOAD);
    }

    private V assign(HashNode<K, V> node, V value) {
        V old = node.value;
        node.value = value;
        if (ordersByUse) {
            nodeUsed(node);
        }
        return old;
    }

    /** Keeps a computed value, or removes the node if the value is null. */
    private V settle(HashNode<K, V> node, K key, V value, int revision) {
        if (mapRevision != revision) {
            throw new ConcurrentModificationException();
        }
        if (node != null) {
            if (value == null) {
                removeNode(node, true);
            } else {
                assign(node, value);
            }
        } else if (value != null) {
            storeComputed(key, value);
        }
        return value;
    }
}
