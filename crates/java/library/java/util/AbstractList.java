package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        Checks.position(index, size());
        int position = index;
        for (E element : added) {
            add(position++, element);
        }
        return position > index;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> cursor = listIterator(from);
        for (int i = from; i < to; i++) {
            takeNext(cursor);
        }
    }

    public int indexOf(Object target) {
        ListIterator<E> cursor = listIterator();
        return advancePast(cursor, target) ? cursor.previousIndex() : -1;
    }

    public int lastIndexOf(Object target) {
        ListIterator<E> cursor = listIterator(size());
        return advancePast(Lists.backwards(cursor), target) ? cursor.nextIndex() : -1;
    }

    public Iterator<E> iterator() {
        return new IndexCursor<E>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size());
        return new IndexCursor<E>(this, index);
    }

    public List<E> subList(int from, int to) {
        Checks.subList(from, to, size());
        return SubList.of(this, from, to);
    }

    public boolean equals(Object other) {
        return other == this || other instanceof List<?> list && Lists.areEqual(listIterator(), list, false);
    }

    public int hashCode() {
        return Lists.hash(iterator());
    }

    /** What a cursor takes for the size. A list in an array answers without asking a subclass. */
    int cursorLimit() {
        return size();
    }

    /** What a cursor finds at an index. */
    E cursorElement(int index) {
        try {
            return get(index);
        } catch (IndexOutOfBoundsException outside) {
            throw new NoSuchElementException(outside);
        }
    }

    ListIterator<E> cursorForSubList(int index) {
        return listIterator(index);
    }

    /** Changes when the shape of the list does. A view gives that of the list behind it. */
    int listRevision() {
        return modCount;
    }
}
