package java.util;

public class Stack<E> extends Vector<E> {
    public Stack() {}

    public E push(E element) {
        addElement(element);
        return element;
    }

    public E pop() {
        int top = size() - 1;
        E element = peek();
        removeElementAt(top);
        return element;
    }

    public E peek() {
        int top = size() - 1;
        if (top < 0) {
            throw new EmptyStackException();
        }
        return elementAt(top);
    }

    public boolean empty() {
        return size() == 0;
    }

    /** Counts from the top, which is 1. */
    public int search(Object target) {
        int index = lastIndexOf(target);
        return index < 0 ? -1 : size() - index;
    }
}
