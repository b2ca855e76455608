package java.util;

/** A node of a RedBlackTree. Sides are booleans, true for the right, so that mirrors share code. */
final class TreeNode<K, V> extends BaseEntry<K, V> {
    TreeNode<K, V> parent;
    TreeNode<K, V> left;
    TreeNode<K, V> right;
    boolean red;

    TreeNode<K, V> child(boolean side) {
        return side ? right : left;
    }

    void adopt(boolean side, TreeNode<K, V> child) {
        if (side) {
            right = child;
        } else {
            left = child;
        }
        if (child != null) {
            child.parent = this;
        }
    }

    /** The node furthest to one side, from this one down. */
    TreeNode<K, V> outermost(boolean side) {
        TreeNode<K, V> node = this;
        while ((side ? node.right : node.left) != null) {
            node = side ? node.right : node.left;
        }
        return node;
    }

    /** The next node in order towards one side, or null. */
    TreeNode<K, V> neighbour(boolean side) {
        TreeNode<K, V> below = side ? right : left;
        if (below != null) {
            return below.outermost(!side);
        }
        TreeNode<K, V> node = this;
        while (node.parent != null && node == (side ? node.parent.right : node.parent.left)) {
            node = node.parent;
        }
        return node.parent;
    }
}
