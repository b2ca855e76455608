package java.util;

import java.io.Serializable;
import java.util.function.Consumer;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    private Set<K> keyView;
    private Collection<V> valueView;

    public static class SimpleEntry<K, V> extends BaseEntry<K, V> implements Serializable {
        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleEntry(Map.Entry<? extends K, ? extends V> source) {
            this(source.getKey(), source.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V> extends BaseEntry<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleImmutableEntry(Map.Entry<? extends K, ? extends V> source) {
            this(source.getKey(), source.getValue());
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException();
        }
    }

    protected AbstractMap() {}

    public abstract Set<Map.Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return entryFor(key) != null;
    }

    public boolean containsValue(Object value) {
        return AbstractCollection.advancePast(walkParts(MapViews.VALUES), value);
    }

    public V get(Object key) {
        Map.Entry<K, V> entry = entryFor(key);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public V remove(Object key) {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        Map.Entry<K, V> entry = seek(entries, key);
        if (entry == null) {
            return null;
        }
        V old = entry.getValue();
        entries.remove();
        return old;
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        if (keyView == null) {
            keyView = new MapViews.Keys<K, V>(this);
        }
        return keyView;
    }

    public Collection<V> values() {
        if (valueView == null) {
            valueView = new MapViews.Values<K, V>(this);
        }
        return valueView;
    }

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) {
            return false;
        }
        try {
            for (Map.Entry<K, V> entry : entrySet()) {
                if (!Maps.holds(map, entry.getKey(), entry.getValue())) {
                    return false;
                }
            }
            return true;
        } catch (ClassCastException | NullPointerException cannotBeHeldThere) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (Map.Entry<K, V> entry : entrySet()) {
            sum += entry.hashCode();
        }
        return sum;
    }

    public String toString() {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Map.Entry<K, V> entry : entrySet()) {
            text.append(separator).append(describe(entry.getKey()));
            text.append('=').append(describe(entry.getValue()));
            separator = ", ";
        }
        return text.append('}').toString();
    }

    protected Object clone() throws CloneNotSupportedException {
        return cloneFields();
    }

    /** What the clone methods start from. */
    final Object cloneFields() throws CloneNotSupportedException {
        AbstractMap<K, V> copy = (AbstractMap<K, V>) super.clone();
        copy.keyView = null;
        copy.valueView = null;
        return copy;
    }

    /** The same, for a map that is known to be Cloneable. */
    final Object cloneableCopy() {
        try {
            return cloneFields();
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The live entry of a key, or null. Looking does not count as using the entry. */
    Map.Entry<K, V> entryFor(Object key) {
        return seek(entrySet().iterator(), key);
    }

    /** Walks one of the parts that MapViews names. */
    <T> Iterator<T> walkParts(int part) {
        Iterator<Map.Entry<K, V>> entries = entrySet().iterator();
        return new Iterator<T>() {
            public boolean hasNext() {
                return entries.hasNext();
            }

            public T next() {
                return (T) MapViews.partOf(entries.next(), part);
            }

            public void remove() {
                entries.remove();
            }
        };
    }

    /** Behind forEach on the views. Maps differ in when they notice a change. */
    void visitEntries(Consumer<? super Map.Entry<K, V>> action) {
        for (Map.Entry<K, V> entry : entrySet()) {
            action.accept(entry);
        }
    }

    private Map.Entry<K, V> seek(Iterator<Map.Entry<K, V>> entries, Object key) {
        while (entries.hasNext()) {
            Map.Entry<K, V> entry = entries.next();
            if (Objects.equals(key, entry.getKey())) {
                return entry;
            }
        }
        return null;
    }

    private String describe(Object part) {
        return part == this ? "(this Map)" : String.valueOf(part);
    }
}
