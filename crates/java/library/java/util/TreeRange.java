package java.util;

/** A live view of part of a TreeMap, in either direction. */
final class TreeRange<K, V> extends AbstractTreeMap<K, V> {
    private final TreeMap<K, V> whole;
    /** Bounds are in the order of the whole map, and null where the range is open. */
    private final Bound<K> low;
    private final Bound<K> high;
    private final boolean descending;

    TreeRange(TreeMap<K, V> whole, Bound<K> low, Bound<K> high, boolean descending) {
        if (low != null || high != null) {
            // A lone bound is compared with itself, to turn away a key that cannot be compared.
            int sign = whole.compareKeys(
                (low != null ? low : high).key,
                (high != null ? high : low).key
            );
            if (sign > 0 && low != null && high != null) {
                throw new IllegalArgumentException("fromKey > toKey");
            }
        }
        this.whole = whole;
        this.low = low;
        this.high = high;
        this.descending = descending;
        searchTree = whole.searchTree;
    }

    public Comparator<? super K> comparator() {
        return descending ? Orders.reverse((Comparator<K>) whole.comparator()) : whole.comparator();
    }

    public boolean isEmpty() {
        return endNode(false) == null;
    }

    public int size() {
        if (low == null && high == null) {
            return whole.size();
        }
        int count = 0;
        for (Iterator<K> keys = walkParts(MapViews.KEYS); keys.hasNext(); keys.next()) {
            count++;
        }
        return count;
    }

    public void clear() {
        keySet().removeIf(key -> true);
    }

    public V put(K key, V value) {
        if (!spans(key, false)) {
            throw new IllegalArgumentException("key out of range");
        }
        return whole.put(key, value);
    }

    public NavigableMap<K, V> descendingMap() {
        return new TreeRange<K, V>(whole, low, high, !descending);
    }

    TreeNode<K, V> entryFor(Object key) {
        return spans(key, false) ? whole.entryFor(key) : null;
    }

    TreeNode<K, V> endNode(boolean last) {
        boolean top = last != descending;
        Bound<K> bound = top ? high : low;
        return unlessBeyond(
            bound == null ? whole.endNode(top) : whole.nearNode(bound.key, !top, bound.inclusive),
            !top
        );
    }

    TreeNode<K, V> nearNode(K key, boolean after, boolean inclusive) {
        boolean upwards = after != descending;
        if (isBeyond(key, !upwards, false)) {
            return endNode(!after);
        }
        return unlessBeyond(whole.nearNode(key, upwards, inclusive), upwards);
    }

    NavigableMap<K, V> between(Bound<K> from, Bound<K> to) {
        checkInside(from, "fromKey");
        checkInside(to, "toKey");
        Bound<K> lower = descending ? to : from;
        Bound<K> higher = descending ? from : to;
        return new TreeRange<K, V>(
            whole,
            lower == null ? low : lower,
            higher == null ? high : higher,
            descending
        );
    }

    <T> Iterator<T> walkParts(int part) {
        return new TreeCursor<K, V, T>(this, part, !descending);
    }

    private void checkInside(Bound<K> bound, String name) {
        if (bound != null && !spans(bound.key, !bound.inclusive)) {
            throw new IllegalArgumentException(name + " out of range");
        }
    }

    private boolean spans(Object key, boolean mayTouch) {
        return !isBeyond(key, false, mayTouch) && !isBeyond(key, true, mayTouch);
    }

    /** With `mayTouch`, a key on an exclusive bound still counts as inside. */
    private boolean isBeyond(Object key, boolean top, boolean mayTouch) {
        Bound<K> bound = top ? high : low;
        if (bound == null) {
            return false;
        }
        int sign = whole.compareKeys(key, bound.key);
        return sign == 0 ? !bound.inclusive && !mayTouch : sign > 0 == top;
    }

    private TreeNode<K, V> unlessBeyond(TreeNode<K, V> node, boolean top) {
        return node == null || isBeyond(node.key, top, false) ? null : node;
    }
}
