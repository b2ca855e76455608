package java.util;

import java.io.Serializable;

public abstract class EnumSet<E extends Enum<E>>
    extends AbstractSet<E>
    implements Cloneable, Serializable
{
    private static final class Members<E extends Enum<E>> extends EnumSet<E> {
        private final EnumMap<E, Object> held = new EnumMap<E, Object>();

        public int size() {
            return held.size();
        }

        public boolean contains(Object target) {
            return held.containsKey(target);
        }

        public boolean add(E element) {
            return held.put(element, element) == null;
        }

        public boolean remove(Object target) {
            return held.remove(target) != null;
        }

        /** Walks the members as they are now, whatever changes later. */
        public Iterator<E> iterator() {
            Iterator<E> snapshot = new ArrayList<E>(held.keySet()).iterator();
            return new Iterator<E>() {
                private E given;

                public boolean hasNext() {
                    return snapshot.hasNext();
                }

                public E next() {
                    given = snapshot.next();
                    return given;
                }

                public void remove() {
                    snapshot.remove();
                    held.remove(given);
                }
            };
        }
    }

    private EnumSet() {}

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        Objects.requireNonNull(type);
        return new Members<E>();
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = new Members<E>();
        set.add(first);
        for (E element : rest) {
            set.add(element);
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) {
        return source.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source.isEmpty() && !(source instanceof EnumSet)) {
            throw new IllegalArgumentException("Collection is empty");
        }
        EnumSet<E> set = new Members<E>();
        set.addAll(source);
        return set;
    }

    public EnumSet<E> clone() {
        return copyOf((Collection<E>) this);
    }
}
