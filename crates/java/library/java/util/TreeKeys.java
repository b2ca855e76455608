package java.util;

/** The key set of a tree map. Unlike a TreeSet, it cannot be added to. */
final class TreeKeys<E> extends AbstractTreeSet<E> {
    TreeKeys(AbstractTreeMap<E, ?> map) {
        backingMap = (AbstractTreeMap<E, Object>) map;
    }

    NavigableSet<E> setOver(AbstractTreeMap<E, Object> view) {
        return new TreeKeys<E>(view);
    }
}
