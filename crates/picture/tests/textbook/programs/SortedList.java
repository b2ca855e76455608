class Node { int value; Node next; }

class SortedList {
    Node head;
    int size;

    void add(int value) {
        Node node = new Node(), before = null, after = head;
        node.value = value;
        for (; after != null && after.value < value; after = after.next) before = after;
        node.next = after;
        if (before == null) head = node;
        else before.next = node;
        size++;
    }

    void removeSecond() {
        Node gone = head.next;
        head.next = gone.next;
        size--;
    }
}

void main() {
    var list = new SortedList();
    for (int value : new int[] {5, 1, 9, 7, 3, 11}) list.add(value);
    list.removeSecond();
}
