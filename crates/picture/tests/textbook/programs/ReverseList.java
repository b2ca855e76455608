class Node {
    int value;
    Node next;

    Node(int value, Node next) {
        this.value = value;
        this.next = next;
    }
}

Node reverse(Node curr) {
    Node prev = null;
    while (curr != null) {
        Node rest = curr.next;
        curr.next = prev;
        prev = curr;
        curr = rest;
    }
    return prev;
}

void main() {
    Node head = null;
    for (int n = 4; n > 0; n--) head = new Node(n, head);
    head = reverse(head);
}
