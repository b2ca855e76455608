package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** The older hash map. It takes no nulls, and walks its table from the last bucket down. */
public class Hashtable<K, V>
    extends Dictionary<K, V>
    implements Map<K, V>, Cloneable, Serializable
{
    private static final float USUAL_LOAD = 0.75f;
    private Table<K, V> table;

    public Hashtable() {
        this(11, USUAL_LOAD);
    }

    public Hashtable(int capacity) {
        this(capacity, USUAL_LOAD);
    }

    public Hashtable(int capacity, float load) {
        Checks.capacity(capacity);
        if (!(load > 0)) {
            throw new IllegalArgumentException("Illegal Load: " + load);
        }
        table = new Table<K, V>(Math.max(capacity, 1), load);
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11), USUAL_LOAD);
        putAll(source);
    }

    public int size() {
        return table.size;
    }

    public boolean isEmpty() {
        return table.size == 0;
    }

    public boolean contains(Object value) {
        return table.containsValue(Objects.requireNonNull(value));
    }

    public boolean containsValue(Object value) {
        return contains(value);
    }

    public boolean containsKey(Object key) {
        return table.containsKey(key);
    }

    public V get(Object key) {
        return table.get(key);
    }

    public V put(K key, V value) {
        return table.put(key, value);
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        table.putAll(source);
    }

    public V remove(Object key) {
        return table.remove(key);
    }

    public void clear() {
        table.clear();
    }

    public Set<K> keySet() {
        return table.keySet();
    }

    public Collection<V> values() {
        return table.values();
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return table.entrySet();
    }

    public Enumeration<K> keys() {
        return new Cursor<K, V, K>(table, MapViews.KEYS);
    }

    public Enumeration<V> elements() {
        return new Cursor<K, V, V>(table, MapViews.VALUES);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int revision = table.revision;
        for (HashNode<K, V> head : table.buckets) {
            for (HashNode<K, V> node = head; node != null; node = node.next) {
                action.accept(node.key, node.value);
                Checks.unchanged(table.revision, revision);
            }
        }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        forEach((key, value) -> table.put(key, function.apply(key, value)));
    }

    public boolean equals(Object other) {
        return table.equals(other);
    }

    public int hashCode() {
        return table.hashCode();
    }

    public String toString() {
        return table.toString();
    }

    public Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.table = table.copy();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Holds the entries, so that AbstractMap and its views can do the rest. */
    private static final class Table<K, V> extends AbstractMap<K, V> {
        private final float load;
        HashNode<K, V>[] buckets;
        int size;
        int revision;

        Table(int length, float load) {
            this.load = load;
            startBuckets(length);
        }

        public int size() {
            return size;
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return new MapViews.Entries<K, V>(this);
        }

        public void clear() {
            startBuckets(buckets.length);
            size = 0;
            revision++;
        }

        public V put(K key, V value) {
            Objects.requireNonNull(value);
            HashNode<K, V> node = entryFor(key);
            if (node != null) {
                return node.setValue(value);
            }
            if (size >= (int) (buckets.length * load)) {
                grow();
            }
            add(key, value);
            return null;
        }

        public V remove(Object key) {
            HashNode<K, V> node = entryFor(key);
            if (node == null) {
                return null;
            }
            int index = indexOf(node.hash);
            buckets[index] = HashNode.without(buckets[index], node);
            size--;
            revision++;
            return node.value;
        }

        HashNode<K, V> entryFor(Object key) {
            int hash = key.hashCode();
            HashNode<K, V> node = buckets[indexOf(hash)];
            while (node != null && !(node.hash == hash && node.key.equals(key))) {
                node = node.next;
            }
            return node;
        }

        <T> Iterator<T> walkParts(int part) {
            return new Cursor<K, V, T>(this, part);
        }

        /** Linking turns a chain round, so the entries go in from last to first. */
        Table<K, V> copy() {
            Table<K, V> copy = new Table<K, V>(buckets.length, load);
            for (Map.Entry<K, V> entry : new ArrayList<Map.Entry<K, V>>(entrySet()).reversed()) {
                copy.add(entry.getKey(), entry.getValue());
            }
            return copy;
        }

        private void add(K key, V value) {
            HashNode<K, V> node = new HashNode<K, V>();
            node.hash = key.hashCode();
            node.key = key;
            node.value = value;
            link(node);
            size++;
            revision++;
        }

        private int indexOf(int hash) {
            return (hash & Integer.MAX_VALUE) % buckets.length;
        }

        private void startBuckets(int length) {
            buckets = (HashNode<K, V>[]) new HashNode<?, ?>[length];
        }

        private void link(HashNode<K, V> node) {
            int index = indexOf(node.hash);
            node.next = buckets[index];
            buckets[index] = node;
        }

        private void grow() {
            Object[] nodes = entrySet().toArray();
            startBuckets(buckets.length * 2 + 1);
            for (Object node : nodes) {
                link((HashNode<K, V>) node);
            }
        }
    }

    private static final class Cursor<K, V, T> implements Iterator<T>, Enumeration<T> {
        private final Table<K, V> table;
        private final HashNode<K, V>[] buckets;
        private final int part;
        private final String complaint;
        private int bucket;
        private HashNode<K, V> upcoming;
        private HashNode<K, V> given;
        private int revision;

        Cursor(Table<K, V> table, int part) {
            this.table = table;
            this.part = part;
            buckets = table.buckets;
            bucket = table.size == 0 ? 0 : buckets.length;
            complaint = table.size == 0 ? null : "Hashtable Enumerator";
            revision = table.revision;
        }

        public boolean hasMoreElements() {
            while (upcoming == null && bucket > 0) {
                upcoming = buckets[--bucket];
            }
            return upcoming != null;
        }

        public T nextElement() {
            if (!hasMoreElements()) {
                throw new NoSuchElementException(complaint);
            }
            given = upcoming;
            upcoming = given.next;
            return (T) MapViews.partOf(given, part);
        }

        public boolean hasNext() {
            return hasMoreElements();
        }

        public T next() {
            Checks.unchanged(table.revision, revision);
            return nextElement();
        }

        public void remove() {
            if (given == null) {
                throw new IllegalStateException(complaint);
            }
            Checks.unchanged(table.revision, revision);
            table.remove(given.key);
            given = null;
            revision = table.revision;
        }
    }
}
