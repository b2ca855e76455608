package java.util;

import java.internal.Pipeline;
import java.internal.Sink;
import java.internal.Source;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

public class ArrayList<E>
    extends AbstractList<E>
    implements List<E>, RandomAccess, Cloneable, Serializable
{
    private static final int FIRST_CAPACITY = 10;
    private Object[] elements;
    private int size;

    /** Reads the array directly, since every for-each over a list comes through here. */
    private static final class Cursor<E> extends IndexCursor<E> {
        private final ArrayList<E> owner;

        Cursor(ArrayList<E> owner, int position) {
            super(owner, position);
            this.owner = owner;
        }

        public boolean hasNext() {
            return position != owner.size;
        }

        public E next() {
            ArrayList<E> list = owner;
            int index = position;
            if (list.modCount != revision) {
                throw new ConcurrentModificationException();
            }
            if (index >= list.size) {
                throw new NoSuchElementException();
            }
            given = index;
            position = index + 1;
            return (E) list.elements[index];
        }
    }

    public ArrayList() {
        elements = new Object[FIRST_CAPACITY];
    }

    public ArrayList(int capacity) {
        elements = new Object[Checks.capacity(capacity)];
    }

    public ArrayList(Collection<? extends E> source) {
        Object[] given = source.toArray();
        size = given.length;
        elements = Lists.resized(given, size, size);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E getFirst() {
        return cursorElement(0);
    }

    public E getLast() {
        return cursorElement(size - 1);
    }

    public E get(int index) {
        if (index < 0 || index >= size) {
            throw Checks.outOfBounds(index, size);
        }
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) {
            throw Checks.outOfBounds(index, size);
        }
        Object old = elements[index];
        elements[index] = element;
        return (E) old;
    }

    public boolean add(E element) {
        int end = size;
        if (end == elements.length) {
            reserve(end + 1);
        }
        elements[end] = element;
        size = end + 1;
        modCount++;
        return true;
    }

    public void add(int index, E element) {
        openGap(index, 1);
        elements[index] = element;
    }

    public void addFirst(E element) {
        add(0, element);
    }

    public void addLast(E element) {
        add(element);
    }

    public boolean addAll(Collection<? extends E> added) {
        return insertAll(size, added.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        return insertAll(index, added.toArray());
    }

    public E remove(int index) {
        if (index < 0 || index >= size) {
            throw Checks.outOfBounds(index, size);
        }
        Object removed = elements[index];
        cut(index, index + 1);
        return (E) removed;
    }

    public E removeFirst() {
        E removed = cursorElement(0);
        cut(0, 1);
        return removed;
    }

    public E removeLast() {
        E removed = cursorElement(size - 1);
        cut(size - 1, size);
        return removed;
    }

    public boolean remove(Object target) {
        int index = Lists.indexOf(elements, 0, size, target);
        if (index >= 0) {
            cut(index, index + 1);
        }
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        if (from > to) {
            throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        }
        cut(from, to);
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return removeMatching(unwanted);
    }

    boolean removeMatching(Predicate<? super E> unwanted) {
        int revision = modCount;
        Object[] kept = Lists.<E>survivors(elements, size, unwanted);
        Checks.unchanged(modCount, revision);
        if (kept.length == size) {
            return false;
        }
        elements = kept;
        size = kept.length;
        modCount++;
        return true;
    }

    public void clear() {
        cut(0, size);
    }

    public boolean contains(Object target) {
        return indexOf(target) >= 0;
    }

    public int indexOf(Object target) {
        return Lists.indexOf(elements, 0, size, target);
    }

    public int lastIndexOf(Object target) {
        return Lists.lastIndexOf(elements, size - 1, target);
    }

    public Object[] toArray() {
        return Lists.resized(elements, size, size);
    }

    public Iterator<E> iterator() {
        return new Cursor<E>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return new Cursor<E>(this, 0);
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size);
        return new Cursor<E>(this, index);
    }

    public List<E> subList(int from, int to) {
        Checks.subList(from, to, size);
        return SubList.of(this, from, to);
    }

    public boolean equals(Object other) {
        return other == this || other instanceof List<?> list && Lists.areEqual(new Cursor<E>(this, 0), list, true);
    }

    public int hashCode() {
        return Lists.hash(new Cursor<E>(this, 0));
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int revision = modCount;
        for (int i = 0; i < size && modCount == revision; i++) {
            action.accept((E) elements[i]);
        }
        Checks.unchanged(modCount, revision);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int revision = modCount;
        for (int i = 0; i < size && modCount == revision; i++) {
            elements[i] = operator.apply((E) elements[i]);
        }
        Checks.unchanged(modCount++, revision);
    }

    public void sort(Comparator<? super E> order) {
        int revision = modCount;
        StableSort.sort(elements, 0, size, order);
        Checks.unchanged(modCount++, revision);
    }

    public void ensureCapacity(int capacity) {
        if (capacity > elements.length) {
            reserve(capacity);
            modCount++;
        }
    }

    public void trimToSize() {
        elements = Lists.resized(elements, size, size);
        modCount++;
    }

    public Object clone() {
        ArrayList<E> copy = (ArrayList<E>) cloneFields();
        copy.elements = Lists.resized(elements, size, size);
        return copy;
    }

    final int cursorLimit() {
        return size;
    }

    final E cursorElement(int index) {
        if (index < 0 || index >= size) {
            throw new NoSuchElementException();
        }
        return (E) elements[index];
    }

    final ListIterator<E> cursorForSubList(int index) {
        return new Cursor<E>(this, index);
    }

    /** For a sublist, which goes to the array without asking a subclass. */
    final E exchange(int index, E element) {
        Object old = elements[index];
        elements[index] = element;
        return (E) old;
    }

    /** A change to the list is noticed only after the elements that were asked for have been given. */
    public Stream<E> stream() {
        return new Pipeline<E>(0, new Source<E>() {
            private int end = -1;
            private int revision;
            private int position;

            public long size() {
                if (end < 0) {
                    end = size;
                    revision = modCount;
                }
                return end;
            }

            public boolean giveOne(Sink<E> sink) {
                boolean hasMore = position < size();
                if (hasMore) {
                    give(sink, position + 1);
                }
                return hasMore;
            }

            public void giveAll(Sink<E> sink) {
                give(sink, (int) size());
            }

            private void give(Sink<E> sink, int stop) {
                Object[] held = elements;
                while (position < stop && position < held.length) {
                    sink.accept((E) held[position++]);
                }
                if (modCount != revision) {
                    throw new ConcurrentModificationException();
                }
            }
        });
    }

    private void cut(int from, int to) {
        size = Lists.cut(elements, size, from, to);
        modCount++;
    }

    private void reserve(int needed) {
        int roomy = elements.length + elements.length / 2;
        elements = Lists.resized(elements, size, needed > roomy ? needed : roomy);
    }

    private void openGap(int index, int width) {
        Checks.position(index, size);
        if (size + width > elements.length) {
            reserve(size + width);
        }
        System.arraycopy(elements, index, elements, index + width, size - index);
        size += width;
        modCount++;
    }

    private boolean insertAll(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }
}
