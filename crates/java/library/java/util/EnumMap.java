package java.util;

import java.io.Serializable;

/** Entries in an array, by ordinal. Its iterators never fail on a change. */
public class EnumMap<K extends Enum<K>, V>
    extends AbstractMap<K, V>
    implements Serializable, Cloneable
{
    /** Each is null or a BaseEntry. The array grows to the highest ordinal seen. */
    private Object[] slots = new Object[0];
    private int size;

    EnumMap() {}

    public EnumMap(Class<K> type) {
        Objects.requireNonNull(type);
    }

    public EnumMap(EnumMap<K, ? extends V> source) {
        putAll(source);
    }

    public EnumMap(Map<K, ? extends V> source) {
        if (source.isEmpty() && !(source instanceof EnumMap)) {
            throw new IllegalArgumentException("Specified map is empty");
        }
        putAll(source);
    }

    public int size() {
        return size;
    }

    public V put(K key, V value) {
        int ordinal = key.ordinal();
        if (ordinal >= slots.length) {
            slots = Lists.resized(slots, slots.length, ordinal + 1);
        }
        if (slots[ordinal] == null) {
            BaseEntry<K, V> entry = new BaseEntry<K, V>();
            entry.key = key;
            slots[ordinal] = entry;
            size++;
        }
        return entryAt(ordinal).setValue(value);
    }

    public V remove(Object key) {
        BaseEntry<K, V> entry = entryFor(key);
        if (entry == null) {
            return null;
        }
        slots[entry.key.ordinal()] = null;
        size--;
        return entry.value;
    }

    public void clear() {
        slots = new Object[0];
        size = 0;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this);
    }

    public EnumMap<K, V> clone() {
        EnumMap<K, V> copy = (EnumMap<K, V>) cloneableCopy();
        copy.clear();
        copy.putAll(this);
        return copy;
    }

    BaseEntry<K, V> entryFor(Object key) {
        if (!(key instanceof Enum<?> constant) || constant.ordinal() >= slots.length) {
            return null;
        }
        BaseEntry<K, V> entry = entryAt(constant.ordinal());
        return entry != null && entry.key == key ? entry : null;
    }

    <T> Iterator<T> walkParts(int part) {
        return new Cursor<T>(part);
    }

    private BaseEntry<K, V> entryAt(int ordinal) {
        return (BaseEntry<K, V>) slots[ordinal];
    }

    private final class Cursor<T> implements Iterator<T> {
        private final int part;
        private int ordinal;
        private K given;

        Cursor(int part) {
            this.part = part;
        }

        public boolean hasNext() {
            while (ordinal < slots.length && slots[ordinal] == null) {
                ordinal++;
            }
            return ordinal < slots.length;
        }

        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            BaseEntry<K, V> entry = entryAt(ordinal++);
            given = entry.key;
            return (T) MapViews.partOf(entry, part);
        }

        public void remove() {
            if (given == null) {
                throw new IllegalStateException();
            }
            EnumMap.this.remove(given);
            given = null;
        }
    }
}
