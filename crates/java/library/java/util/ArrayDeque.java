package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A circular buffer that always has a free slot. Its iterators notice a change only when they meet
 * an empty slot, so programs can see how the buffer grows and where its elements lie.
 */
public class ArrayDeque<E>
    extends AbstractCollection<E>
    implements Deque<E>, Cloneable, Serializable
{
    private Object[] slots;
    private int front;
    /** The free slot after the last element. */
    private int back;

    public ArrayDeque() {
        this(16);
    }

    public ArrayDeque(int capacity) {
        slots = new Object[Math.max(capacity, 0) + 1];
    }

    public ArrayDeque(Collection<? extends E> source) {
        this(source.size());
        for (E element : source) {
            addLast(element);
        }
    }

    public int size() {
        return wrap(back - front);
    }

    public boolean isEmpty() {
        return front == back;
    }

    public void addFirst(E element) {
        if (element == null) {
            throw new NullPointerException();
        }
        front = (front == 0 ? slots.length : front) - 1;
        slots[front] = element;
        if (front == back) {
            widen(1, true);
        }
    }

    public void addLast(E element) {
        if (element == null) {
            throw new NullPointerException();
        }
        slots[back] = element;
        back = back + 1 == slots.length ? 0 : back + 1;
        if (front == back) {
            widen(1, true);
        }
    }

    public boolean addAll(Collection<? extends E> added) {
        int before = size();
        int lacking = before + added.size() + 1 - slots.length;
        if (lacking > 0) {
            widen(lacking, false);
        }
        added.forEach(element -> addLast(element));
        return size() > before;
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean offer(E element) {
        return offerLast(element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public void push(E element) {
        addFirst(element);
    }

    public E pollFirst() {
        Object first = slots[front];
        if (first != null) {
            slots[front] = null;
            front = front + 1 == slots.length ? 0 : front + 1;
        }
        return (E) first;
    }

    public E pollLast() {
        if (front == back) {
            return null;
        }
        back = wrap(back - 1);
        Object last = slots[back];
        slots[back] = null;
        return (E) last;
    }

    public E poll() {
        return pollFirst();
    }

    public E removeFirst() {
        return Checks.found(pollFirst());
    }

    public E removeLast() {
        return Checks.found(pollLast());
    }

    public E remove() {
        return removeFirst();
    }

    public E pop() {
        return removeFirst();
    }

    public E peekFirst() {
        return (E) slots[front];
    }

    public E peekLast() {
        return (E) slots[wrap(back - 1)];
    }

    public E peek() {
        return peekFirst();
    }

    public E getFirst() {
        return Checks.found((E) slots[front]);
    }

    public E getLast() {
        return Checks.found((E) slots[wrap(back - 1)]);
    }

    public E element() {
        return getFirst();
    }

    public boolean contains(Object target) {
        return advancePast(new Cursor(front, 1, count()), target);
    }

    public Object[] toArray() {
        return elements();
    }

    public boolean remove(Object target) {
        return removeFirstOccurrence(target);
    }

    public boolean removeFirstOccurrence(Object target) {
        return removeNextEqual(new Cursor(front, 1, count()), target);
    }

    public boolean removeLastOccurrence(Object target) {
        return removeNextEqual(new Cursor(wrap(back - 1), -1, count()), target);
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return removeMatching(unwanted);
    }

    boolean removeMatching(Predicate<? super E> unwanted) {
        int count = count();
        int end = back;
        Object[] kept = Lists.<E>survivors(elements(), count, unwanted);
        Checks.unchanged(back, end);
        for (int i = 0; i < count; i++) {
            slots[wrap(front + i)] = i < kept.length ? kept[i] : null;
        }
        back = wrap(front + kept.length);
        return kept.length < count;
    }

    public void clear() {
        for (int slot = front; slot != back; slot = wrap(slot + 1)) {
            slots[slot] = null;
        }
        front = 0;
        back = 0;
    }

    public Iterator<E> iterator() {
        return new Cursor(front, 1, size());
    }

    public Iterator<E> descendingIterator() {
        return new Cursor(wrap(back - 1), -1, size());
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        Object[] walked = slots;
        int end = back;
        for (int slot = front; slot != end; slot = (slot + 1) % walked.length) {
            action.accept((E) walked[slot]);
        }
        Checks.unchanged(back, end);
    }

    public ArrayDeque<E> clone() {
        ArrayDeque<E> copy = (ArrayDeque<E>) cloneFields();
        copy.slots = Lists.resized(slots, slots.length, slots.length);
        return copy;
    }

    /** The size, whatever a subclass says. */
    private int count() {
        return wrap(back - front);
    }

    private Object[] elements() {
        return gather(new Cursor(front, 1, count()), count());
    }

    private int wrap(int slot) {
        return slot < 0 ? slot + slots.length : slot >= slots.length ? slot - slots.length : slot;
    }

    /** Adds free slots: in the middle if the elements wrap around, and otherwise at the end. */
    private void widen(int atLeast, boolean full) {
        int length = slots.length;
        int extra = Math.max(atLeast, length < 64 ? length + 2 : length / 2);
        boolean wraps = full || back < front;
        Object[] wider = Lists.resized(slots, wraps ? back : length, length + extra);
        if (wraps) {
            System.arraycopy(slots, front, wider, front + extra, length - front);
            front += extra;
        }
        slots = wider;
    }

    /** Closes a slot from the nearer end, and gives the way that the elements moved: 1 or -1. */
    private int closeSlot(int slot) {
        boolean fromFront = wrap(slot - front) < wrap(back - slot) - 1;
        int move = fromFront ? 1 : -1;
        int end = fromFront ? front : wrap(back - 1);
        for (int gap = slot; gap != end; gap = wrap(gap - move)) {
            slots[gap] = slots[wrap(gap - move)];
        }
        slots[end] = null;
        if (fromFront) {
            front = wrap(front + 1);
        } else {
            back = end;
        }
        return move;
    }

    private final class Cursor implements Iterator<E> {
        private final int step;
        private int slot;
        private int remaining;
        private int given = -1;

        Cursor(int slot, int step, int remaining) {
            this.slot = slot;
            this.step = step;
            this.remaining = remaining;
        }

        public boolean hasNext() {
            return remaining > 0;
        }

        public E next() {
            if (remaining == 0) {
                throw new NoSuchElementException();
            }
            if (slots[slot] == null) {
                throw new ConcurrentModificationException();
            }
            given = slot;
            slot = wrap(slot + step);
            remaining--;
            return (E) slots[given];
        }

        public void remove() {
            if (given < 0) {
                throw new IllegalStateException();
            }
            if (closeSlot(given) != step) {
                slot = wrap(slot - step);
            }
            given = -1;
        }
    }
}
