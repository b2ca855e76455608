package java.util;

import java.util.function.Consumer;

/** A hash map whose nodes also lie on a ring, from the eldest to the youngest. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    /** Closes the ring. It is made on demand, because HashMap's constructor may add entries. */
    private Link<K, V> anchor;
    /** True while putFirst is in put, which a subclass may have overridden. */
    private boolean addsEldest;

    private static final class Link<K, V> extends HashNode<K, V> {
        Link<K, V> older = this;
        Link<K, V> younger = this;

        void leave() {
            older.younger = younger;
            younger.older = older;
        }

        void joinAfter(Link<K, V> other) {
            older = other;
            younger = other.younger;
            older.younger = this;
            younger.older = this;
        }
    }

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float load) {
        super(capacity, load);
    }

    public LinkedHashMap(int capacity, float load, boolean ordersByUse) {
        super(capacity, load);
        this.ordersByUse = ordersByUse;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        super(source);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int count) {
        return new LinkedHashMap<K, V>(capacityToHold(count, "mappings"));
    }

    public V get(Object key) {
        return use(key, null);
    }

    public V getOrDefault(Object key, V fallback) {
        return use(key, fallback);
    }

    public V putFirst(K key, V value) {
        return putAtEnd(key, value, false);
    }

    public V putLast(K key, V value) {
        return putAtEnd(key, value, true);
    }

    public void clear() {
        super.clear();
        anchor = null;
    }

    public SequencedMap<K, V> reversed() {
        return new Reversed();
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    HashNode<K, V> makeNode() {
        Link<K, V> link = new Link<K, V>();
        link.joinAfter(addsEldest ? ring() : ring().older);
        return link;
    }

    void nodeAdded() {
        Link<K, V> eldest = anchor.younger;
        if (removeEldestEntry(eldest) && findNode(eldest.key) == eldest) {
            removeNode(eldest, true);
        }
    }

    void nodeUsed(HashNode<K, V> node) {
        moveToEnd((Link<K, V>) node, true);
    }

    void nodeRemoved(HashNode<K, V> node) {
        ((Link<K, V>) node).leave();
    }

    void forgetTable() {
        super.forgetTable();
        anchor = null;
    }

    <T> Iterator<T> walkParts(int part) {
        return new Cursor<T>(part, false);
    }

    void visitEntries(Consumer<? super Map.Entry<K, V>> action) {
        int revision = mapRevision;
        Link<K, V> end = ring();
        Link<K, V> link = end.younger;
        while (link != end) {
            action.accept(link);
            // A walk ends at an entry that the action removed.
            link = link.older.younger == link ? link.younger : end;
        }
        Checks.unchanged(mapRevision, revision);
    }

    private Link<K, V> ring() {
        if (anchor == null) {
            anchor = new Link<K, V>();
        }
        return anchor;
    }

    private V use(Object key, V fallback) {
        HashNode<K, V> node = findNode(key);
        if (node == null) {
            return fallback;
        }
        if (ordersByUse) {
            nodeUsed(node);
        }
        return node.value;
    }

    private V putAtEnd(K key, V value, boolean young) {
        boolean isNew = findNode(key) == null;
        addsEldest = !young;
        try {
            V old = put(key, value);
            if (!isNew && findNode(key) instanceof Link<K, V> link) {
                moveToEnd(link, young);
            }
            return old;
        } finally {
            addsEldest = false;
        }
    }

    private void moveToEnd(Link<K, V> link, boolean young) {
        if (link != (young ? anchor.older : anchor.younger)) {
            link.leave();
            link.joinAfter(young ? anchor.older : anchor);
            mapRevision++;
        }
    }

    private final class Cursor<T> implements Iterator<T> {
        private final int part;
        private final boolean backwards;
        private final Link<K, V> end = ring();
        private Link<K, V> upcoming;
        private Link<K, V> given;
        private int revision = mapRevision;

        Cursor(int part, boolean backwards) {
            this.part = part;
            this.backwards = backwards;
            upcoming = backwards ? end.older : end.younger;
        }

        public boolean hasNext() {
            return upcoming != end;
        }

        public T next() {
            Checks.unchanged(mapRevision, revision);
            if (upcoming == end) {
                throw new NoSuchElementException();
            }
            given = upcoming;
            upcoming = backwards ? given.older : given.younger;
            return (T) MapViews.partOf(given, part);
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
    }

    private final class Reversed extends AbstractMap<K, V> implements SequencedMap<K, V> {
        public int size() {
            return LinkedHashMap.this.size();
        }

        public void clear() {
            LinkedHashMap.this.clear();
        }

        public V get(Object key) {
            return LinkedHashMap.this.get(key);
        }

        public V put(K key, V value) {
            return LinkedHashMap.this.put(key, value);
        }

        public V putFirst(K key, V value) {
            return LinkedHashMap.this.putLast(key, value);
        }

        public V putLast(K key, V value) {
            return LinkedHashMap.this.putFirst(key, value);
        }

        public V remove(Object key) {
            return LinkedHashMap.this.remove(key);
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return new MapViews.Entries<K, V>(this);
        }

        public SequencedMap<K, V> reversed() {
            return LinkedHashMap.this;
        }

        Map.Entry<K, V> entryFor(Object key) {
            return findNode(key);
        }

        <T> Iterator<T> walkParts(int part) {
            return new Cursor<T>(part, true);
        }
    }
}
