package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class TreeMap<K, V>
    extends AbstractTreeMap<K, V>
    implements NavigableMap<K, V>, Cloneable, Serializable
{
    private final Comparator<? super K> order;

    public TreeMap() {
        this((Comparator<? super K>) null);
    }

    public TreeMap(Comparator<? super K> order) {
        this.order = order;
        searchTree = new RedBlackTree<K, V>();
    }

    public TreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        fillFrom(source);
    }

    public Comparator<? super K> comparator() {
        return order;
    }

    public int size() {
        return searchTree.size;
    }

    public void clear() {
        searchTree.clear();
    }

    public V put(K key, V value) {
        return store(key, value);
    }

    public V putIfAbsent(K key, V value) {
        TreeNode<K, V> node = entryFor(key);
        return node != null && node.value != null ? node.value : store(key, value);
    }

    public V replace(K key, V value) {
        TreeNode<K, V> node = entryFor(key);
        return node == null ? null : node.setValue(value);
    }

    public boolean replace(K key, V expected, V value) {
        TreeNode<K, V> node = entryFor(key);
        if (node == null || !Objects.equals(expected, node.value)) {
            return false;
        }
        node.value = value;
        return true;
    }

    private V store(K key, V value) {
        TreeNode<K, V> parent = null;
        TreeNode<K, V> node = searchTree.root;
        int sign = 0;
        if (node == null) {
            compareKeys(key, key);
        }
        while (node != null) {
            sign = compareKeys(key, node.key);
            if (sign == 0) {
                return node.setValue(value);
            }
            parent = node;
            node = sign < 0 ? node.left : node.right;
        }
        searchTree.attach(parent, sign > 0, key, value);
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        if (source instanceof SortedMap<?, ?> sorted && canFillInOrder(sorted.comparator())) {
            fillFrom(source);
        } else {
            super.putAll(source);
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        TreeNode<K, V> node = entryFor(key);
        if (node != null && node.value != null) {
            return node.value;
        }
        int revision = searchTree.revision;
        V value = function.apply(key);
        return settle(value == null ? null : node, key, value, revision);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        TreeNode<K, V> node = entryFor(key);
        if (node == null || node.value == null) {
            return null;
        }
        int revision = searchTree.revision;
        return settle(node, key, function.apply(key, node.value), revision);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        TreeNode<K, V> node = entryFor(key);
        int revision = searchTree.revision;
        return settle(node, key, function.apply(key, node == null ? null : node.value), revision);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null || function == null) {
            throw new NullPointerException();
        }
        TreeNode<K, V> node = entryFor(key);
        int revision = searchTree.revision;
        V merged = node == null || node.value == null ? value : function.apply(node.value, value);
        return settle(node, key, merged, revision);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int revision = searchTree.revision;
        for (TreeNode<K, V> node = endNode(false); node != null; node = node.neighbour(true)) {
            action.accept(node.key, node.value);
            Checks.unchanged(searchTree.revision, revision);
        }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        int revision = searchTree.revision;
        for (TreeNode<K, V> node = endNode(false); node != null; node = node.neighbour(true)) {
            node.value = function.apply(node.key, node.value);
            Checks.unchanged(searchTree.revision, revision);
        }
    }

    public NavigableMap<K, V> descendingMap() {
        return new TreeRange<K, V>(this, null, null, true);
    }

    public Object clone() {
        TreeMap<K, V> copy = (TreeMap<K, V>) cloneableCopy();
        copy.searchTree = new RedBlackTree<K, V>();
        copy.fillFrom(this);
        return copy;
    }

    final int compareKeys(Object key, K held) {
        if (order != null) {
            return order.compare((K) key, held);
        }
        if (key == null) {
            throw new NullPointerException();
        }
        return ((Comparable<K>) key).compareTo(held);
    }

    /** Whether keys in the given order can be taken as they come, with no comparing. */
    final boolean canFillInOrder(Comparator<?> theirs) {
        return searchTree.size == 0 && Objects.equals(theirs, order);
    }

    TreeNode<K, V> entryFor(Object key) {
        TreeNode<K, V> node = searchTree.root;
        // Even an empty map turns away a key that it could not compare.
        if (node == null && order == null) {
            Objects.requireNonNull((Comparable<?>) key);
        }
        while (node != null) {
            int sign = compareKeys(key, node.key);
            if (sign == 0) {
                break;
            }
            node = sign < 0 ? node.left : node.right;
        }
        return node;
    }

    TreeNode<K, V> endNode(boolean last) {
        return searchTree.end(last);
    }

    TreeNode<K, V> nearNode(K key, boolean after, boolean inclusive) {
        TreeNode<K, V> nearest = null;
        TreeNode<K, V> node = searchTree.root;
        while (node != null) {
            int sign = compareKeys(key, node.key);
            if (sign == 0 && inclusive) {
                return node;
            }
            boolean qualifies = after ? sign < 0 : sign > 0;
            if (qualifies) {
                nearest = node;
            }
            node = qualifies == after ? node.left : node.right;
        }
        return nearest;
    }

    NavigableMap<K, V> between(Bound<K> from, Bound<K> to) {
        return new TreeRange<K, V>(this, from, to, false);
    }

    <T> Iterator<T> walkParts(int part) {
        return new TreeCursor<K, V, T>(this, part, true);
    }

    private void fillFrom(Map<?, ?> sorted) {
        ArrayList<Object> keys = new ArrayList<Object>();
        ArrayList<Object> values = new ArrayList<Object>();
        for (Map.Entry<?, ?> entry : sorted.entrySet()) {
            keys.add(entry.getKey());
            values.add(entry.getValue());
        }
        searchTree.fill(keys.toArray(), values.toArray());
    }

    /** Keeps a computed value, or removes the node if the value is null. */
    private V settle(TreeNode<K, V> node, K key, V value, int revision) {
        Checks.unchanged(searchTree.revision, revision);
        if (node == null) {
            if (value != null) {
                store(key, value);
            }
        } else if (value == null) {
            searchTree.delete(node);
        } else {
            node.value = value;
        }
        return value;
    }
}
