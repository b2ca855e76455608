package java.util;

/** An entry in the chain of a hash table's bucket. */
class HashNode<K, V> extends BaseEntry<K, V> {
    int hash;
    HashNode<K, V> next;

    static int lengthOf(HashNode<?, ?> head) {
        int length = 0;
        for (HashNode<?, ?> node = head; node != null; node = node.next) {
            length++;
        }
        return length;
    }

    /** Takes a node out of a chain, and gives the head of what is left. */
    static <K, V> HashNode<K, V> without(HashNode<K, V> head, HashNode<K, V> node) {
        if (head == node) {
            return node.next;
        }
        HashNode<K, V> previous = head;
        while (previous.next != node) {
            previous = previous.next;
        }
        previous.next = node.next;
        return head;
    }
}
