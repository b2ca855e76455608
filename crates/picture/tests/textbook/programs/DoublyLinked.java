class Node { Node prev; char letter; Node next; }

Node first, last;

void main() {
    for (char letter = 'a'; letter < 'f'; letter++) {
        Node node = new Node();
        node.letter = letter;
        node.prev = last;
        if (last == null) first = node;
        else last.next = node;
        last = node;
    }
    Node gone = first.next;
    gone.prev.next = gone.next;
    gone.next.prev = gone.prev;
}
