package java.util;

/** A live view of a list from its far end. */
final class ReversedList<E> extends AbstractList<E> {
    private final List<E> forward;

    ReversedList(List<E> forward) {
        this.forward = forward;
    }

    public int size() {
        return forward.size();
    }

    public E get(int index) {
        return forward.get(mirror(index));
    }

    /** Past an end, it fails as the forward list's cursor does past the other. */
    E cursorElement(int index) {
        try {
            return get(index);
        } catch (IndexOutOfBoundsException outside) {
            return index < 0 ? forward.listIterator(size()).next() : forward.listIterator().previous();
        }
    }

    public E set(int index, E element) {
        return forward.set(mirror(index), element);
    }

    public E remove(int index) {
        return forward.remove(mirror(index));
    }

    public void add(int index, E element) {
        Checks.position(index, size());
        forward.add(size() - index, element);
    }

    public boolean addAll(Collection<? extends E> added) {
        return addAll(size(), added);
    }

    public boolean addAll(int index, Collection<? extends E> added) {
        return super.addAll(index, new ArrayList<E>(added));
    }

    public List<E> subList(int from, int to) {
        int size = size();
        if (from < 0 || from > to || to > size) {
            throw new IndexOutOfBoundsException(
                "Range [" + from + ", " + to + ") out of bounds for length " + size
            );
        }
        return forward.subList(size - to, size - from).reversed();
    }

    public void clear() {
        forward.clear();
    }

    public Iterator<E> iterator() {
        return Lists.backwards(forward.listIterator(size()));
    }

    public void sort(Comparator<? super E> order) {
        forward.sort(Collections.reverseOrder(order));
    }

    public List<E> reversed() {
        return forward;
    }

    int listRevision() {
        return forward instanceof AbstractList<E> list ? list.listRevision() : 0;
    }

    private int mirror(int index) {
        return size() - 1 - Objects.checkIndex(index, size());
    }
}
