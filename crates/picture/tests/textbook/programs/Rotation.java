class Node {
    int key;
    Node left, right, parent;

    Node(int key, Node left, Node right) {
        this.key = key;
        this.left = left;
        this.right = right;
        if (left != null) left.parent = this;
        if (right != null) right.parent = this;
    }
}

void main() {
    Node root = new Node(4, new Node(2, new Node(1, null, null), new Node(3, null, null)), null);
    Node pivot = root.left;
    root.left = pivot.right;
    root.left.parent = root;
    pivot.right = root;
    root.parent = pivot;
    pivot.parent = null;
    root = pivot;
}
