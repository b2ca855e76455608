package java.util;

import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** Walks, searches and sweeps that several collections share. */
final class Lists {
    private Lists() {}

    /** Walks a list that never changes size. */
    static final class ReadingCursor<E> implements Iterator<E> {
        private final List<E> list;
        private int position;

        ReadingCursor(List<E> list) {
            this.list = list;
        }

        public boolean hasNext() {
            return position < list.size();
        }

        public E next() {
            if (position >= list.size()) {
                throw new NoSuchElementException();
            }
            return list.get(position++);
        }
    }

    static <E> Iterator<E> backwards(ListIterator<E> cursor) {
        return new Iterator<E>() {
            public boolean hasNext() {
                return cursor.hasPrevious();
            }

            public E next() {
                return cursor.previous();
            }

            public void remove() {
                cursor.remove();
            }
        };
    }

    /** An {@code ArrayList} does not ask an element whether it equals itself. Other lists do. */
    static boolean areEqual(Iterator<?> ours, List<?> list, boolean trustsIdentity) {
        Iterator<?> theirs = list.iterator();
        while (ours.hasNext()) {
            if (!theirs.hasNext()) {
                return false;
            }
            Object element = ours.next();
            Object counterpart = theirs.next();
            boolean isSame = element == counterpart && (trustsIdentity || element == null);
            if (!isSame && (element == null || !element.equals(counterpart))) {
                return false;
            }
        }
        return !theirs.hasNext();
    }

    static int hash(Iterator<?> cursor) {
        int hash = 1;
        while (cursor.hasNext()) {
            Object element = cursor.next();
            hash = hash * 31 + (element == null ? 0 : element.hashCode());
        }
        return hash;
    }

    static <E> void overwrite(List<E> list, Object[] elements) {
        ListIterator<E> cursor = list.listIterator();
        for (Object element : elements) {
            cursor.next();
            cursor.set((E) element);
        }
    }

    /** Binary search, given how the element at each index compares with the key. */
    static int search(int from, int to, IntUnaryOperator signAt) {
        while (from < to) {
            int middle = from + (to - 1 - from) / 2;
            int sign = signAt.applyAsInt(middle);
            if (sign == 0) {
                return middle;
            }
            if (sign < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return -from - 1;
    }

    static int indexOf(Object[] elements, int from, int to, Object target) {
        // With a call for each element, a search that the JDK does in a moment uses up a test's timeout.
        if (target instanceof Integer number) {
            int wanted = number;
            for (int i = from; i < to; i++) {
                if (elements[i] instanceof Integer element && element == wanted) {
                    return i;
                }
            }
            return -1;
        }
        for (int i = from; i < to; i++) {
            if (target == null ? elements[i] == null : target.equals(elements[i])) {
                return i;
            }
        }
        return -1;
    }

    static int lastIndexOf(Object[] elements, int last, Object target) {
        for (int i = last; i >= 0; i--) {
            if (target == null ? elements[i] == null : target.equals(elements[i])) {
                return i;
            }
        }
        return -1;
    }

    /** The first `count` elements, in a new array of the given length. */
    static Object[] resized(Object[] elements, int count, int length) {
        Object[] copy = new Object[length];
        System.arraycopy(elements, 0, copy, 0, count);
        return copy;
    }

    /** Those of the first `count` elements that are not unwanted, in a new array. */
    static <E> Object[] survivors(Object[] elements, int count, Predicate<? super E> unwanted) {
        Objects.requireNonNull(unwanted);
        Object[] kept = new Object[count];
        int length = 0;
        for (int i = 0; i < count; i++) {
            if (!unwanted.test((E) elements[i])) {
                kept[length++] = elements[i];
            }
        }
        return resized(kept, length, length);
    }

    /** Closes the gap from `from` to `to` among `count` elements, and gives the new count. */
    static int cut(Object[] elements, int count, int from, int to) {
        System.arraycopy(elements, to, elements, from, count - to);
        int remaining = count - (to - from);
        for (int i = remaining; i < count; i++) {
            elements[i] = null;
        }
        return remaining;
    }
}
