package java.util;

import java.internal.IterableSpliterator;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A binary heap. It prints and iterates in the order of its array. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private static final int FIRST_CAPACITY = 11;
    private final Comparator<? super E> order;
    private Object[] heap;
    private int size;
    private int revision;

    public PriorityQueue() {
        this(FIRST_CAPACITY, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this(FIRST_CAPACITY, order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) {
            throw new IllegalArgumentException();
        }
        this.order = order;
        heap = new Object[capacity];
    }

    public PriorityQueue(PriorityQueue<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public PriorityQueue(SortedSet<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public PriorityQueue(Collection<? extends E> source) {
        Object[] elements = source.toArray();
        for (Object element : elements) {
            Objects.requireNonNull(element);
        }
        hold(elements);
        if (source instanceof SortedSet<?> set) {
            order = (Comparator<? super E>) set.comparator();
        } else if (source instanceof PriorityQueue<?> queue) {
            order = (Comparator<? super E>) queue.comparator();
        } else {
            order = null;
            makeHeap();
        }
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    public int size() {
        return size;
    }

    public boolean contains(Object target) {
        return target != null && Lists.indexOf(heap, 0, size, target) >= 0;
    }

    public E peek() {
        return (E) heap[0];
    }

    public boolean add(E element) {
        return offer(element);
    }

    public boolean offer(E element) {
        if (element == null) {
            throw new NullPointerException();
        }
        revision++;
        if (size == heap.length) {
            heap = Lists.resized(heap, size, size * 2);
        }
        // Even a lone element must be comparable.
        rise(size, order == null ? (Comparable<?>) element : element);
        size++;
        return true;
    }

    public E poll() {
        Object least = heap[0];
        if (least != null) {
            revision++;
            Object last = heap[--size];
            heap[size] = null;
            if (size > 0) {
                sink(0, last);
            }
        }
        return (E) least;
    }

    public boolean remove(Object target) {
        int index = Lists.indexOf(heap, 0, size, target);
        if (index >= 0) {
            removeIndex(index);
        }
        return index >= 0;
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        return removeMatching(unwanted);
    }

    boolean removeMatching(Predicate<? super E> unwanted) {
        int expected = ++revision;
        Object[] kept = Lists.<E>survivors(heap, size, unwanted);
        Checks.unchanged(revision, expected);
        if (kept.length == size) {
            return false;
        }
        hold(kept);
        makeHeap();
        return true;
    }

    public void clear() {
        hold(new Object[0]);
    }

    public Object[] toArray() {
        return Lists.resized(heap, size, size);
    }

    public Iterator<E> iterator() {
        return new Cursor();
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = revision;
        Object[] walked = heap;
        for (int i = 0, count = size; i < count; i++) {
            action.accept((E) walked[i]);
        }
        Checks.unchanged(revision, expected);
    }

    public final Spliterator<E> spliterator() {
        return new IterableSpliterator<>(this);
    }

    private void hold(Object[] elements) {
        size = elements.length;
        heap = Lists.resized(elements, size, size + 1);
        revision++;
    }

    private void makeHeap() {
        for (int i = size / 2 - 1; i >= 0; i--) {
            sink(i, heap[i]);
        }
    }

    private int compareElements(Object a, Object b) {
        return order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare((E) a, (E) b);
    }

    /** Puts an element in the hole or above it, and gives its index. */
    private int rise(int hole, Object element) {
        while (hole > 0 && compareElements(element, heap[(hole - 1) >> 1]) < 0) {
            heap[hole] = heap[(hole - 1) >> 1];
            hole = (hole - 1) >> 1;
        }
        heap[hole] = element;
        return hole;
    }

    /** Puts an element in the hole or below it, and gives its index. */
    private int sink(int hole, Object element) {
        Object[] slots = heap;
        for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && compareElements(slots[child], slots[child + 1]) > 0) {
                child++;
            }
            if (compareElements(element, slots[child]) <= 0) {
                break;
            }
            slots[hole] = slots[child];
            hole = child;
        }
        slots[hole] = element;
        return hole;
    }

    /** Fills the index with the last element, and gives that element if it then rose. */
    private E removeIndex(int index) {
        revision++;
        Object last = heap[--size];
        heap[size] = null;
        boolean rose = index < size && sink(index, last) == index && rise(index, last) < index;
        return rose ? (E) last : null;
    }

    private final class Cursor implements Iterator<E> {
        /** Elements that a removal lifted behind the cursor. They are given last. */
        private final ArrayList<E> missed = new ArrayList<E>(0);
        private int position;
        private E given;
        private boolean givenWasMissed;
        private int expected = revision;

        public boolean hasNext() {
            return position < size || !missed.isEmpty();
        }

        public E next() {
            Checks.unchanged(revision, expected);
            givenWasMissed = position >= size;
            given = givenWasMissed ? missed.removeFirst() : (E) heap[position++];
            return given;
        }

        public void remove() {
            Checks.unchanged(revision, expected);
            if (given == null) {
                throw new IllegalStateException();
            }
            if (givenWasMissed) {
                int index = 0;
                while (heap[index] != given) {
                    index++;
                }
                removeIndex(index);
            } else {
                E lifted = removeIndex(position - 1);
                if (lifted == null) {
                    position--;
                } else {
                    missed.add(lifted);
                }
            }
            given = null;
            expected = revision;
        }
    }
}
