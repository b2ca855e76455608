package java.util;

/** The shape and balance of a search tree. Its users compare the keys. */
final class RedBlackTree<K, V> {
    TreeNode<K, V> root;
    int size;
    int revision;

    TreeNode<K, V> end(boolean side) {
        return root == null ? null : root.outermost(side);
    }

    void clear() {
        root = null;
        size = 0;
        revision++;
    }

    /** Replaces the contents with keys that are already in order. */
    void fill(Object[] keys, Object[] values) {
        size = keys.length;
        root = build(keys, values, 0, size, 31 - Integer.numberOfLeadingZeros(size + 1));
        revision++;
    }

    /** Hangs a new leaf from a parent, or makes it the root if there is none. */
    void attach(TreeNode<K, V> parent, boolean side, K key, V value) {
        TreeNode<K, V> node = new TreeNode<K, V>();
        node.key = key;
        node.value = value;
        node.red = true;
        if (parent == null) {
            root = node;
        } else {
            parent.adopt(side, node);
        }
        separateReds(node);
        size++;
        revision++;
    }

    /** A node with two children stays, and takes over the key and value that follow its own. */
    void delete(TreeNode<K, V> node) {
        TreeNode<K, V> leaving = node;
        if (node.left != null && node.right != null) {
            leaving = node.right.outermost(false);
            node.key = leaving.key;
            node.value = leaving.value;
        }
        TreeNode<K, V> heir = leaving.left != null ? leaving.left : leaving.right;
        if (heir != null) {
            heir.red = false;
        } else if (!leaving.red) {
            repayBlack(leaving);
        }
        replace(leaving, heir);
        size--;
        revision++;
    }

    private TreeNode<K, V> build(
        Object[] keys,
        Object[] values,
        int from,
        int to,
        int blackLevels
    ) {
        if (from == to) {
            return null;
        }
        int middle = (from + to - 1) / 2;
        TreeNode<K, V> node = new TreeNode<K, V>();
        node.key = (K) keys[middle];
        node.value = (V) values[middle];
        node.red = blackLevels == 0;
        node.adopt(false, build(keys, values, from, middle, blackLevels - 1));
        node.adopt(true, build(keys, values, middle + 1, to, blackLevels - 1));
        return node;
    }

    /** Mends the tree when a red node may have a red parent. */
    private void separateReds(TreeNode<K, V> node) {
        while (node.parent != null && node.parent.red) {
            TreeNode<K, V> parent = node.parent;
            TreeNode<K, V> grandparent = parent.parent;
            boolean side = parent == grandparent.right;
            TreeNode<K, V> uncle = grandparent.child(!side);
            grandparent.red = true;
            if (!isRed(uncle)) {
                if (node != parent.child(side)) {
                    lift(node);
                    parent = node;
                }
                parent.red = false;
                lift(parent);
                break;
            }
            parent.red = false;
            uncle.red = false;
            node = grandparent;
        }
        root.red = false;
    }

    /** Mends the tree when the paths through a node are about to lose a black one. */
    private void repayBlack(TreeNode<K, V> node) {
        while (node != root && !node.red) {
            TreeNode<K, V> parent = node.parent;
            boolean far = node == parent.left;
            if (parent.child(far).red) {
                liftAndSwapColours(parent.child(far));
            }
            TreeNode<K, V> sibling = parent.child(far);
            if (isRed(sibling.left) || isRed(sibling.right)) {
                if (!isRed(sibling.child(far))) {
                    sibling = sibling.child(!far);
                    liftAndSwapColours(sibling);
                }
                sibling.child(far).red = false;
                liftAndSwapColours(sibling);
                return;
            }
            sibling.red = true;
            node = parent;
        }
        node.red = false;
    }

    private boolean isRed(TreeNode<K, V> node) {
        return node != null && node.red;
    }

    private void liftAndSwapColours(TreeNode<K, V> node) {
        boolean red = node.red;
        node.red = node.parent.red;
        node.parent.red = red;
        lift(node);
    }

    /** Rotates a node into the place of its parent. */
    private void lift(TreeNode<K, V> node) {
        TreeNode<K, V> parent = node.parent;
        boolean side = node == parent.right;
        replace(parent, node);
        parent.adopt(side, node.child(!side));
        node.adopt(!side, parent);
    }

    private void replace(TreeNode<K, V> node, TreeNode<K, V> heir) {
        if (node.parent != null) {
            node.parent.adopt(node == node.parent.right, heir);
        } else {
            root = heir;
            if (heir != null) {
                heir.parent = null;
            }
        }
    }
}
