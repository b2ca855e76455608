package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) {
            throw new IllegalStateException("Queue full");
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> added) {
        if (Objects.requireNonNull(added) == this) {
            throw new IllegalArgumentException();
        }
        return super.addAll(added);
    }

    public E remove() {
        return Checks.found(poll());
    }

    public E element() {
        return Checks.found(peek());
    }

    public void clear() {
        E head;
        do {
            head = poll();
        } while (head != null);
    }
}
