package java.util;

/** Walks a tree from one node to another, both included. */
final class TreeCursor<K, V, T> implements Iterator<T> {
    private final RedBlackTree<K, V> tree;
    private final int part;
    private final boolean ascending;
    /** A key, since deleting moves keys between nodes. */
    private final K lastKey;
    private TreeNode<K, V> upcoming;
    private TreeNode<K, V> given;
    private int revision;

    TreeCursor(AbstractTreeMap<K, V> map, int part, boolean ascending) {
        tree = map.searchTree;
        this.part = part;
        this.ascending = ascending;
        upcoming = map.endNode(false);
        lastKey = upcoming == null ? null : map.endNode(true).key;
        revision = tree.revision;
    }

    public boolean hasNext() {
        return upcoming != null;
    }

    public T next() {
        TreeNode<K, V> node = upcoming;
        if (node == null) {
            throw new NoSuchElementException();
        }
        if (tree.revision != revision) {
            throw new ConcurrentModificationException();
        }
        given = node;
        upcoming = node.key == lastKey ? null : node.neighbour(ascending);
        return (T) MapViews.partOf(node, part);
    }

    public void remove() {
        if (given == null) {
            throw new IllegalStateException();
        }
        Checks.unchanged(tree.revision, revision);
        if (ascending && upcoming != null && given.left != null && given.right != null) {
            upcoming = given;
        }
        tree.delete(given);
        given = null;
        revision = tree.revision;
    }
}
