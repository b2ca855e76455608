package java.util;

import java.io.Serializable;

public class LinkedHashSet<E>
    extends HashSet<E>
    implements SequencedSet<E>, Cloneable, Serializable
{
    public LinkedHashSet() {
        backingMap = new LinkedHashMap<E, Object>();
    }

    public LinkedHashSet(int capacity) {
        backingMap = new LinkedHashMap<E, Object>(capacity);
    }

    public LinkedHashSet(int capacity, float load) {
        backingMap = new LinkedHashMap<E, Object>(capacity, load);
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public static <T> LinkedHashSet<T> newLinkedHashSet(int count) {
        return new LinkedHashSet<T>(HashMap.capacityToHold(count, "elements"));
    }

    public void addFirst(E element) {
        ordered().putFirst(element, HELD);
    }

    public void addLast(E element) {
        ordered().putLast(element, HELD);
    }

    public SequencedSet<E> reversed() {
        return new Reversed();
    }

    private SequencedMap<E, Object> ordered() {
        return (LinkedHashMap<E, Object>) backingMap;
    }

    private final class Reversed extends AbstractSet<E> implements SequencedSet<E> {
        public int size() {
            return LinkedHashSet.this.size();
        }

        public Iterator<E> iterator() {
            return ordered().reversed().keySet().iterator();
        }

        public boolean add(E element) {
            return LinkedHashSet.this.add(element);
        }

        public void addFirst(E element) {
            LinkedHashSet.this.addLast(element);
        }

        public void addLast(E element) {
            LinkedHashSet.this.addFirst(element);
        }

        public SequencedSet<E> reversed() {
            return LinkedHashSet.this;
        }
    }
}
