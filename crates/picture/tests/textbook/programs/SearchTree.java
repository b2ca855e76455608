class Node {
    int key;
    Node left, right;
}

Node insert(Node node, int key) {
    if (node == null) {
        node = new Node();
        node.key = key;
    } else if (key < node.key) {
        node.left = insert(node.left, key);
    } else {
        node.right = insert(node.right, key);
    }
    return node;
}

void main() {
    Node root = null;
    for (int key : List.of(50, 30, 70, 20, 40, 80, 60)) {
        root = insert(root, key);
    }
}
