package java.util;

/** A window on a list. Changing the list other than through the window spoils it. */
class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> parent;
    private final int offset;
    private int length;
    private int revision;

    private static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> parent, int from, int to) {
            super(parent, from, to);
        }
    }

    SubList(AbstractList<E> parent, int from, int to) {
        this.parent = parent;
        offset = from;
        length = to - from;
        revision = parent.listRevision();
    }

    static <E> List<E> of(AbstractList<E> parent, int from, int to) {
        return parent instanceof RandomAccess
            ? new Indexed<E>(parent, from, to)
            : new SubList<E>(parent, from, to);
    }

    public int size() {
        checkFresh();
        return length;
    }

    public E get(int index) {
        int place = elementIndex(index);
        return parent instanceof ArrayList<E> list ? list.cursorElement(place) : parent.get(place);
    }

    /** A sublist's cursor gives no cause when it runs off an end. */
    E cursorElement(int index) {
        try {
            return get(index);
        } catch (IndexOutOfBoundsException outside) {
            throw new NoSuchElementException();
        }
    }

    public E set(int index, E element) {
        int place = elementIndex(index);
        return parent instanceof ArrayList<E> list ? list.exchange(place, element) : parent.set(place, element);
    }

    public void add(int index, E element) {
        parent.add(positionIndex(index), element);
        grewBy(1);
    }

    public E remove(int index) {
        E removed = parent.remove(elementIndex(index));
        grewBy(-1);
        return removed;
    }

    public boolean addAll(Collection<? extends E> added) {
        return addAll(length, added);
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        Checks.position(index, length);
        int count = added.size();
        if (count > 0) {
            parent.addAll(positionIndex(index), added);
            grewBy(count);
        }
        return count > 0;
    }

    protected void removeRange(int from, int to) {
        checkFresh();
        parent.removeRange(offset + from, offset + to);
        grewBy(from - to);
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size());
        return new Cursor(parent.cursorForSubList(offset + index));
    }

    int listRevision() {
        return parent.listRevision();
    }

    private int elementIndex(int index) {
        Objects.checkIndex(index, length);
        checkFresh();
        return offset + index;
    }

    private int positionIndex(int index) {
        Checks.position(index, length);
        checkFresh();
        return offset + index;
    }

    private void checkFresh() {
        Checks.unchanged(parent.listRevision(), revision);
    }

    private void grewBy(int count) {
        length += count;
        revision = parent.listRevision();
    }

    /** Only moving notices that the window is spoilt: asking whether there is more does not. */
    private final class Cursor implements ListIterator<E> {
        private final ListIterator<E> whole;

        Cursor(ListIterator<E> whole) {
            this.whole = whole;
        }

        public boolean hasNext() {
            return nextIndex() != length;
        }

        public boolean hasPrevious() {
            return nextIndex() != 0;
        }

        public int nextIndex() {
            return whole.nextIndex() - offset;
        }

        public int previousIndex() {
            return nextIndex() - 1;
        }

        public E next() {
            requireMore(hasNext());
            return whole.next();
        }

        public E previous() {
            requireMore(hasPrevious());
            return whole.previous();
        }

        public void remove() {
            whole.remove();
            grewBy(-1);
        }

        public void set(E element) {
            whole.set(element);
        }

        public void add(E element) {
            whole.add(element);
            grewBy(1);
        }

        private void requireMore(boolean hasMore) {
            checkFresh();
            if (!hasMore) {
                throw new NoSuchElementException();
            }
        }
    }
}
