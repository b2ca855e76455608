package java.util;

/** The keys of a tree map as a navigable set, as TreeSet and the key views share it. */
abstract class AbstractTreeSet<E> extends AbstractSet<E> implements NavigableSet<E> {
    AbstractTreeMap<E, Object> backingMap;

    /** A set of the same kind over a view of the map. */
    abstract NavigableSet<E> setOver(AbstractTreeMap<E, Object> view);

    public int size() {
        return backingMap.size();
    }

    public boolean isEmpty() {
        return backingMap.isEmpty();
    }

    public void clear() {
        backingMap.clear();
    }

    public boolean contains(Object target) {
        return backingMap.entryFor(target) != null;
    }

    public boolean remove(Object target) {
        TreeNode<E, Object> node = backingMap.entryFor(target);
        if (node != null) {
            backingMap.searchTree.delete(node);
        }
        return node != null;
    }

    public Iterator<E> iterator() {
        return backingMap.walkParts(MapViews.KEYS);
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public Comparator<? super E> comparator() {
        return backingMap.comparator();
    }

    public E first() {
        return backingMap.firstKey();
    }

    public E last() {
        return backingMap.lastKey();
    }

    public E lower(E element) {
        return backingMap.lowerKey(element);
    }

    public E floor(E element) {
        return backingMap.floorKey(element);
    }

    public E ceiling(E element) {
        return backingMap.ceilingKey(element);
    }

    public E higher(E element) {
        return backingMap.higherKey(element);
    }

    public E pollFirst() {
        Map.Entry<E, ?> entry = backingMap.pollFirstEntry();
        return entry == null ? null : entry.getKey();
    }

    public E pollLast() {
        Map.Entry<E, ?> entry = backingMap.pollLastEntry();
        return entry == null ? null : entry.getKey();
    }

    public NavigableSet<E> descendingSet() {
        return keysOf(backingMap.descendingMap());
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return keysOf(backingMap.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return keysOf(backingMap.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return keysOf(backingMap.tailMap(from, inclusive));
    }

    private NavigableSet<E> keysOf(NavigableMap<E, Object> view) {
        return setOver((AbstractTreeMap<E, Object>) view);
    }
}
