package java.util;

import java.io.Serializable;

public class TreeSet<E>
    extends AbstractTreeSet<E>
    implements NavigableSet<E>, Cloneable, Serializable
{
    private static final String HELD = "";

    public TreeSet() {
        backingMap = new TreeMap<E, Object>();
    }

    public TreeSet(Comparator<? super E> order) {
        backingMap = new TreeMap<E, Object>(order);
    }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    public boolean add(E element) {
        return backingMap.put(element, HELD) == null;
    }

    public boolean addAll(Collection<? extends E> added) {
        if (
            added instanceof SortedSet<?> sorted &&
            !added.isEmpty() &&
            backingMap instanceof TreeMap<E, Object> map &&
            map.canFillInOrder(sorted.comparator())
        ) {
            // Any value but null marks a key as held.
            Object[] marks = new Object[added.size()];
            for (int i = 0; i < marks.length; i++) {
                marks[i] = HELD;
            }
            map.searchTree.fill(added.toArray(), marks);
            return true;
        }
        return super.addAll(added);
    }

    public Object clone() {
        TreeSet<E> copy = (TreeSet<E>) cloneFields();
        copy.backingMap = new TreeMap<E, Object>((SortedMap<E, Object>) backingMap);
        return copy;
    }

    NavigableSet<E> setOver(AbstractTreeMap<E, Object> view) {
        TreeSet<E> set = new TreeSet<E>();
        set.backingMap = view;
        return set;
    }
}
