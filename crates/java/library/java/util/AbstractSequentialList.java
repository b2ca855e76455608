package java.util;

public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() {
        return listIterator();
    }

    public E get(int index) {
        return cursorBefore(index).next();
    }

    public E set(int index, E element) {
        ListIterator<E> cursor = cursorBefore(index);
        E old = cursor.next();
        cursor.set(element);
        return old;
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public E remove(int index) {
        return takeNext(cursorBefore(index));
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        ListIterator<E> cursor = listIterator(index);
        Object[] elements = added.toArray();
        for (Object element : elements) {
            cursor.add((E) element);
        }
        return elements.length > 0;
    }

    private ListIterator<E> cursorBefore(int index) {
        ListIterator<E> cursor = listIterator(index);
        if (!cursor.hasNext()) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
        return cursor;
    }
}
