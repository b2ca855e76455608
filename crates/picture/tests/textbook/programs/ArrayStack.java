class Stack {
    int[] items = new int[2];
    int top;

    void push(int item) {
        if (top == items.length) {
            int[] larger = Arrays.copyOf(items, top * 2);
            items = larger;
        }
        items[top++] = item;
    }
}

void main() {
    var stack = new Stack();
    for (int n = 1; n <= 5; n++) stack.push(n * n);
}
