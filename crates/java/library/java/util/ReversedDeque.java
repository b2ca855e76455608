package java.util;

/** A live view of a deque from its far end. */
final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final Deque<E> forward;

    ReversedDeque(Deque<E> forward) {
        this.forward = forward;
    }

    public int size() {
        return forward.size();
    }

    public void clear() {
        forward.clear();
    }

    public Iterator<E> iterator() {
        return forward.descendingIterator();
    }

    public Iterator<E> descendingIterator() {
        return forward.iterator();
    }

    public Deque<E> reversed() {
        return forward;
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public void addFirst(E element) {
        forward.addLast(element);
    }

    public void addLast(E element) {
        forward.addFirst(element);
    }

    public void push(E element) {
        addFirst(element);
    }

    public boolean offer(E element) {
        return offerLast(element);
    }

    public boolean offerFirst(E element) {
        return forward.offerLast(element);
    }

    public boolean offerLast(E element) {
        return forward.offerFirst(element);
    }

    public E remove() {
        return removeFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public E removeFirst() {
        return forward.removeLast();
    }

    public E removeLast() {
        return forward.removeFirst();
    }

    public E poll() {
        return pollFirst();
    }

    public E pollFirst() {
        return forward.pollLast();
    }

    public E pollLast() {
        return forward.pollFirst();
    }

    public E element() {
        return getFirst();
    }

    public E getFirst() {
        return forward.getLast();
    }

    public E getLast() {
        return forward.getFirst();
    }

    public E peek() {
        return peekFirst();
    }

    public E peekFirst() {
        return forward.peekLast();
    }

    public E peekLast() {
        return forward.peekFirst();
    }

    public boolean removeFirstOccurrence(Object target) {
        return forward.removeLastOccurrence(target);
    }

    public boolean removeLastOccurrence(Object target) {
        return forward.removeFirstOccurrence(target);
    }
}
