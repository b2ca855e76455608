package java.util;

import java.internal.Host;

/** Argument checks, with the messages that programs can print. */
final class Checks {
    private Checks() {}

    static IndexOutOfBoundsException outOfBounds(int index, int length) {
        return new IndexOutOfBoundsException(
            "Index " + index + " out of bounds for length " + length
        );
    }

    static IndexOutOfBoundsException outOfSize(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    /** A position lies between elements, so it may equal the size. */
    static void position(int index, int size) {
        if (index < 0 || index > size) {
            throw outOfSize(index, size);
        }
    }

    static void subList(int from, int to, int size) {
        if (from < 0) {
            throw new IndexOutOfBoundsException("fromIndex = " + from);
        }
        if (to > size) {
            throw new IndexOutOfBoundsException("toIndex = " + to);
        }
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
    }

    static int capacity(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        return capacity;
    }

    static void notEmpty(Collection<?> collection) {
        if (collection.isEmpty()) {
            throw new NoSuchElementException();
        }
    }

    static <E> E found(E element) {
        if (element == null) {
            throw new NoSuchElementException();
        }
        return element;
    }

    static void unchanged(int revision, int expected) {
        if (revision != expected) {
            throw new ConcurrentModificationException();
        }
    }

    /** Ends the run. The result is only there so that callers can write `throw`. */
    static RuntimeException refuse(String sentence) {
        Host.refuse(sentence);
        return new UnsupportedOperationException(sentence);
    }
}
