package java.util;

/**
 * Orders a long chain as the JDK does. It keeps a search tree of the chain's nodes: a new node
 * follows its parent in the chain, and the root leads. Lookups still walk the chain.
 *
 * <p>Methods that take the head of the chain give its new head.
 */
final class CrowdedBucket<K, V> {
    private final RedBlackTree<HashNode<K, V>, Object> tree = new RedBlackTree<
        HashNode<K, V>,
        Object
    >();

    HashNode<K, V> addChain(HashNode<K, V> head) {
        for (HashNode<K, V> node = head; node != null; node = node.next) {
            plant(node);
        }
        return leadWithRoot(head);
    }

    HashNode<K, V> add(HashNode<K, V> head, HashNode<K, V> node) {
        HashNode<K, V> parent = plant(node);
        node.next = parent.next;
        parent.next = node;
        return leadWithRoot(head);
    }

    /** Forgets a node that has already left the chain. */
    HashNode<K, V> remove(HashNode<K, V> head, HashNode<K, V> node, boolean reorder) {
        TreeNode<HashNode<K, V>, Object> place = tree.end(false);
        while (place.key != node) {
            place = place.neighbour(true);
        }
        tree.delete(place);
        return reorder ? leadWithRoot(head) : head;
    }

    /** Whether the next removal should turn the bucket back into a plain chain. */
    boolean isThin() {
        return tree.root.right == null || tree.root.left == null || tree.root.left.left == null;
    }

    /** Adds a node to the tree, and gives the node that it was hung from. */
    private HashNode<K, V> plant(HashNode<K, V> node) {
        TreeNode<HashNode<K, V>, Object> parent = null;
        TreeNode<HashNode<K, V>, Object> place = tree.root;
        boolean right = false;
        while (place != null) {
            parent = place;
            right = compare(node, place.key) > 0;
            place = place.child(right);
        }
        tree.attach(parent, right, node, null);
        return parent == null ? null : parent.key;
    }

    private HashNode<K, V> leadWithRoot(HashNode<K, V> head) {
        HashNode<K, V> root = tree.root.key;
        root.next = HashNode.without(head, root);
        return root;
    }

    private int compare(HashNode<K, V> a, HashNode<K, V> b) {
        int sign = Integer.compare(a.hash, b.hash);
        if (sign == 0 && a.key != null && b.key != null) {
            if (a.key.getClass() != b.key.getClass()) {
                sign = a.key.getClass().getName().compareTo(b.key.getClass().getName());
            } else if (a.key instanceof Comparable) {
                sign = Orders.compare(null, a.key, b.key);
            }
        }
        return sign != 0
            ? sign
            : Integer.compare(System.identityHashCode(a.key), System.identityHashCode(b.key));
    }
}
