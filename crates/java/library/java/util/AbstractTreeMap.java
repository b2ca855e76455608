package java.util;

/** Navigation, as a TreeMap and its ranges share it. Directions are those of the map itself. */
abstract class AbstractTreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    RedBlackTree<K, V> searchTree;

    /** One end of a range of keys. */
    static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    /** The first or last node, or null. */
    abstract TreeNode<K, V> endNode(boolean last);

    /** The nearest node before or after a key, or null. */
    abstract TreeNode<K, V> nearNode(K key, boolean after, boolean inclusive);

    abstract TreeNode<K, V> entryFor(Object key);

    /** The part between two bounds. A null bound leaves that end as it is. */
    abstract NavigableMap<K, V> between(Bound<K> from, Bound<K> to);

    public V get(Object key) {
        TreeNode<K, V> node = entryFor(key);
        return node == null ? null : node.value;
    }

    public V remove(Object key) {
        TreeNode<K, V> node = entryFor(key);
        if (node == null) {
            return null;
        }
        V old = node.value;
        searchTree.delete(node);
        return old;
    }

    public K firstKey() {
        return Checks.found(endNode(false)).key;
    }

    public K lastKey() {
        return Checks.found(endNode(true)).key;
    }

    public K lowerKey(K key) {
        return keyOf(nearNode(key, false, false));
    }

    public K floorKey(K key) {
        return keyOf(nearNode(key, false, true));
    }

    public K ceilingKey(K key) {
        return keyOf(nearNode(key, true, true));
    }

    public K higherKey(K key) {
        return keyOf(nearNode(key, true, false));
    }

    public Map.Entry<K, V> firstEntry() {
        return snapshot(endNode(false));
    }

    public Map.Entry<K, V> lastEntry() {
        return snapshot(endNode(true));
    }

    public Map.Entry<K, V> lowerEntry(K key) {
        return snapshot(nearNode(key, false, false));
    }

    public Map.Entry<K, V> floorEntry(K key) {
        return snapshot(nearNode(key, false, true));
    }

    public Map.Entry<K, V> ceilingEntry(K key) {
        return snapshot(nearNode(key, true, true));
    }

    public Map.Entry<K, V> higherEntry(K key) {
        return snapshot(nearNode(key, true, false));
    }

    public Map.Entry<K, V> pollFirstEntry() {
        return take(endNode(false));
    }

    public Map.Entry<K, V> pollLastEntry() {
        return take(endNode(true));
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new MapViews.Entries<K, V>(this);
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new TreeKeys<K>(this);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return between(new Bound<K>(from, fromInclusive), new Bound<K>(to, toInclusive));
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return between(null, new Bound<K>(to, inclusive));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return between(new Bound<K>(from, inclusive), null);
    }

    private K keyOf(TreeNode<K, V> node) {
        return node == null ? null : node.key;
    }

    private Map.Entry<K, V> snapshot(TreeNode<K, V> node) {
        return node == null ? null : new AbstractMap.SimpleImmutableEntry<K, V>(node);
    }

    private Map.Entry<K, V> take(TreeNode<K, V> node) {
        Map.Entry<K, V> entry = snapshot(node);
        if (node != null) {
            searchTree.delete(node);
        }
        return entry;
    }
}
