package java.util;

import java.util.function.Consumer;

/**
 * The table of a HashMap: chains, in a power of two of buckets. Programs print maps, so the order
 * is the JDK's: the same buckets, growth at the same moments, and the same place in each chain.
 */
abstract class BucketMap<K, V> extends AbstractMap<K, V> {
    private static final int USUAL_LENGTH = 16;
    private static final int MAX_LENGTH = 1 << 30;
    static final float USUAL_LOAD = 0.75f;
    /** A table shorter than this answers a long chain by growing. */
    private static final int ROOMY_LENGTH = 64;
    private static final int LONG_CHAIN = 8;

    /** Null until the first entry comes. */
    private HashNode<K, V>[] buckets;
    /** What orders each crowded bucket. Null until there is one. */
    private CrowdedBucket<K, V>[] crowds;
    /** The length that the first table will have, or 0 for the usual one. */
    private int plannedLength;
    private final float load;
    /** The table grows when the size passes this. */
    private int limit;
    private int size;
    int mapRevision;
    boolean ordersByUse;

    BucketMap(float load) {
        this.load = load;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        if (size > 0) {
            buckets = newTable(buckets.length);
        }
        crowds = null;
        size = 0;
        mapRevision++;
    }

    /** A new node, which LinkedHashMap also puts at the end of its order. */
    HashNode<K, V> makeNode() {
        return new HashNode<K, V>();
    }

    void nodeAdded() {}

    void nodeUsed(HashNode<K, V> node) {}

    void nodeRemoved(HashNode<K, V> node) {}

    void forgetTable() {
        buckets = null;
        crowds = null;
        plannedLength = 0;
        size = 0;
    }

    Map.Entry<K, V> entryFor(Object key) {
        return findNode(key);
    }

    <T> Iterator<T> walkParts(int part) {
        return new Cursor<T>(part);
    }

    void visitEntries(Consumer<? super Map.Entry<K, V>> action) {
        if (size == 0) {
            return;
        }
        int revision = mapRevision;
        for (HashNode<K, V> head : buckets) {
            for (HashNode<K, V> node = head; node != null; node = node.next) {
                action.accept(node);
            }
        }
        Checks.unchanged(mapRevision, revision);
    }

    final HashNode<K, V> findNode(Object key) {
        HashNode<K, V>[] table = buckets;
        if (table == null) {
            return null;
        }
        int code = key == null ? 0 : key.hashCode();
        int hash = code ^ (code >>> 16);
        HashNode<K, V> node = table[hash & (table.length - 1)];
        while (
            node != null &&
            !(node.hash == hash && (node.key == key || (key != null && key.equals(node.key))))
        ) {
            node = node.next;
        }
        return node;
    }

    /** Repeats the search of findNode, to save a call and a second hashCode on the hottest path. */
    final V store(K key, V value, boolean overwrite, boolean announce) {
        int code = key == null ? 0 : key.hashCode();
        int hash = code ^ (code >>> 16);
        if (buckets == null) {
            grow();
        }
        int index = hash & (buckets.length - 1);
        HashNode<K, V> last = null;
        int length = 0;
        for (HashNode<K, V> node = buckets[index]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || (key != null && key.equals(node.key)))) {
                V old = node.value;
                if (overwrite || old == null) {
                    node.value = value;
                }
                if (ordersByUse) {
                    nodeUsed(node);
                }
                return old;
            }
            last = node;
            length++;
        }
        insert(hash, key, value, last, length >= LONG_CHAIN);
        if (size > limit) {
            grow();
        }
        if (announce) {
            nodeAdded();
        }
        return null;
    }

    /** An iterator passes false for `reorder`, since it must find the chain as it left it. */
    final V removeNode(HashNode<K, V> node, boolean reorder) {
        int index = node.hash & (buckets.length - 1);
        buckets[index] = HashNode.without(buckets[index], node);
        if (crowds != null && crowds[index] != null) {
            if (buckets[index] == null || (reorder && crowds[index].isThin())) {
                crowds[index] = null;
            } else {
                buckets[index] = crowds[index].remove(buckets[index], node, reorder);
            }
        }
        size--;
        mapRevision++;
        nodeRemoved(node);
        return node.value;
    }

    final void storeAll(Map<? extends K, ? extends V> source, boolean announce) {
        int count = source.size();
        if (buckets == null && count > 0) {
            planFor((int) Math.ceil(count / (double) load));
        }
        while (buckets != null && count > limit) {
            grow();
        }
        for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) {
            store(entry.getKey(), entry.getValue(), true, announce);
        }
    }

    /** Computing grows the table before it looks, where put grows it after adding. */
    final HashNode<K, V> findToCompute(K key) {
        if (buckets == null || size > limit) {
            grow();
        }
        return findNode(key);
    }

    /** A computed key goes to the front of its chain, where one that is put goes last. */
    final void storeComputed(K key, V value) {
        int code = key == null ? 0 : key.hashCode();
        int hash = code ^ (code >>> 16);
        int length = HashNode.lengthOf(buckets[hash & (buckets.length - 1)]);
        insert(hash, key, value, null, length + 1 >= LONG_CHAIN);
        nodeAdded();
    }

    /** Adds a node after `previous`, or at the front, unless the bucket is crowded. */
    private void insert(int hash, K key, V value, HashNode<K, V> previous, boolean chainIsLong) {
        HashNode<K, V> node = makeNode();
        node.hash = hash;
        node.key = key;
        node.value = value;
        size++;
        mapRevision++;
        int index = hash & (buckets.length - 1);
        if (crowds != null && crowds[index] != null) {
            buckets[index] = crowds[index].add(buckets[index], node);
            return;
        }
        if (previous == null) {
            node.next = buckets[index];
            buckets[index] = node;
        } else {
            previous.next = node;
        }
        if (chainIsLong) {
            if (buckets.length < ROOMY_LENGTH) {
                grow();
            } else {
                crowd(index);
            }
        }
    }

    private void crowd(int index) {
        CrowdedBucket<K, V> crowd = new CrowdedBucket<K, V>();
        buckets[index] = crowd.addChain(buckets[index]);
        keepCrowd(index, crowd);
    }

    private void keepCrowd(int index, CrowdedBucket<K, V> crowd) {
        if (crowds == null) {
            crowds = (CrowdedBucket<K, V>[]) new CrowdedBucket<?, ?>[buckets.length];
        }
        crowds[index] = crowd;
    }

    final void planFor(int capacity) {
        int length = 1;
        while (length < capacity && length < MAX_LENGTH) {
            length *= 2;
        }
        plannedLength = Math.max(plannedLength, length);
    }

    private HashNode<K, V>[] newTable(int length) {
        return (HashNode<K, V>[]) new HashNode<?, ?>[length];
    }

    private void grow() {
        HashNode<K, V>[] old = buckets;
        int length =
            old != null ? old.length * 2 : plannedLength > 0 ? plannedLength : USUAL_LENGTH;
        boolean doubles = old != null && old.length >= USUAL_LENGTH && limit > 0;
        limit = doubles ? limit * 2 : (int) (length * load);
        buckets = newTable(length);
        if (old != null) {
            spread(old);
            if (crowds != null) {
                splitCrowds();
            }
        }
    }

    /** Deals each old chain into two new ones, keeping its order. */
    private void spread(HashNode<K, V>[] old) {
        HashNode<K, V>[] table = buckets;
        int mask = table.length - 1;
        for (HashNode<K, V> node : old) {
            while (node != null) {
                HashNode<K, V> following = node.next;
                node.next = null;
                HashNode<K, V> last = table[node.hash & mask];
                if (last == null) {
                    table[node.hash & mask] = node;
                } else {
                    while (last.next != null) {
                        last = last.next;
                    }
                    last.next = node;
                }
                node = following;
            }
        }
    }

    private void splitCrowds() {
        CrowdedBucket<K, V>[] old = crowds;
        crowds = null;
        for (int low = 0; low < old.length; low++) {
            if (old[low] != null) {
                inheritCrowd(old[low], low, low + old.length);
                inheritCrowd(old[low], low + old.length, low);
            }
        }
    }

    private void inheritCrowd(CrowdedBucket<K, V> crowd, int index, int sibling) {
        int length = HashNode.lengthOf(buckets[index]);
        boolean whole = buckets[sibling] == null;
        if (whole && (length == 1 || length >= LONG_CHAIN - 1)) {
            keepCrowd(index, crowd);
        } else if (length >= LONG_CHAIN - 1) {
            crowd(index);
        }
    }

    private final class Cursor<T> implements Iterator<T> {
        private final int part;
        private HashNode<K, V> upcoming;
        private HashNode<K, V> given;
        private int nextBucket;
        private int revision = mapRevision;

        Cursor(int part) {
            this.part = part;
            if (size > 0) {
                seekChain();
            }
        }

        public boolean hasNext() {
            return upcoming != null;
        }

        public T next() {
            HashNode<K, V> node = upcoming;
            if (mapRevision != revision) {
                throw new ConcurrentModificationException();
            }
            if (node == null) {
                throw new NoSuchElementException();
            }
            given = node;
            upcoming = node.next;
            if (upcoming == null) {
                seekChain();
            }
            return (T) (
                part == MapViews.KEYS ? node.key : part == MapViews.VALUES ? node.value : node
            );
        }

        public void remove() {
            if (given == null) {
                throw new IllegalStateException();
            }
            Checks.unchanged(mapRevision, revision);
            removeNode(given, false);
            given = null;
            revision = mapRevision;
        }

        private void seekChain() {
            HashNode<K, V>[] table = buckets;
            HashNode<K, V> head = null;
            int index = nextBucket;
            while (head == null && index < table.length) {
                head = table[index++];
            }
            upcoming = head;
            nextBucket = index;
        }
    }
}
