package java.util;

/** Walks any list by index, and fails once the list has changed shape behind its back. */
class IndexCursor<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    int position;
    /** The index of the element last given, or -1 if there is none to change. */
    int given = -1;
    int revision;

    IndexCursor(AbstractList<E> list, int position) {
        this.list = list;
        this.position = position;
        revision = list.listRevision();
    }

    public boolean hasNext() {
        return position != list.cursorLimit();
    }

    public boolean hasPrevious() {
        return position != 0;
    }

    public int nextIndex() {
        return position;
    }

    public int previousIndex() {
        return position - 1;
    }

    public E next() {
        E element = give(position);
        position++;
        return element;
    }

    public E previous() {
        E element = give(position - 1);
        position--;
        return element;
    }

    public void remove() {
        checkGiven();
        list.remove(given);
        resumeAt(given);
    }

    public void set(E element) {
        checkGiven();
        list.set(given, element);
        revision = list.listRevision();
    }

    public void add(E element) {
        Checks.unchanged(list.listRevision(), revision);
        list.add(position, element);
        resumeAt(position + 1);
    }

    private E give(int index) {
        Checks.unchanged(list.listRevision(), revision);
        E element = list.cursorElement(index);
        given = index;
        return element;
    }

    private void checkGiven() {
        if (given < 0) {
            throw new IllegalStateException();
        }
        Checks.unchanged(list.listRevision(), revision);
    }

    private void resumeAt(int index) {
        position = index;
        given = -1;
        revision = list.listRevision();
    }
}
