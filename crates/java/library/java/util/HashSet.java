package java.util;

import java.io.Serializable;

/** The keys of a map, whose values only have to be other than null. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    static final String HELD = "";
    HashMap<E, Object> backingMap;

    public HashSet() {
        backingMap = new HashMap<E, Object>();
    }

    public HashSet(int capacity) {
        backingMap = new HashMap<E, Object>(capacity);
    }

    public HashSet(int capacity, float load) {
        backingMap = new HashMap<E, Object>(capacity, load);
    }

    public HashSet(Collection<? extends E> source) {
        this(HashMap.capacityToHold(Math.max(source.size(), 12), "elements"));
        addAll(source);
    }

    public static <T> HashSet<T> newHashSet(int count) {
        return new HashSet<T>(HashMap.capacityToHold(count, "elements"));
    }

    public int size() {
        return backingMap.size();
    }

    public boolean isEmpty() {
        return backingMap.isEmpty();
    }

    public boolean contains(Object target) {
        return backingMap.findNode(target) != null;
    }

    public boolean add(E element) {
        return backingMap.store(element, HELD, false, false) == null;
    }

    public boolean remove(Object target) {
        return backingMap.remove(target) != null;
    }

    public void clear() {
        backingMap.clear();
    }

    public Iterator<E> iterator() {
        return backingMap.walkParts(MapViews.KEYS);
    }

    public Object[] toArray() {
        return gather(backingMap.walkParts(MapViews.KEYS), backingMap.size());
    }

    public Object clone() {
        HashSet<E> copy = (HashSet<E>) cloneFields();
        copy.backingMap = (HashMap<E, Object>) backingMap.clone();
        return copy;
    }
}
