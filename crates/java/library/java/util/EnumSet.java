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

    /** The enum's class, or that of one of its constants. */
    private Class<?> type;

    private EnumSet() {}

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return empty(Objects.requireNonNull(type));
    }

    private static <E extends Enum<E>> EnumSet<E> empty(Class<?> type) {
        EnumSet<E> set = new Members<E>();
        set.type = type;
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> others) {
        EnumSet<E> set = empty(others.type);
        Class<?> declared = set.type.getSuperclass() == Enum.class ? set.type : set.type.getSuperclass();
        Collections.addAll(set, (E[]) declared.getEnumConstants());
        set.removeAll(others);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E first, E last) {
        if (first.compareTo(last) > 0) {
            throw new IllegalArgumentException(first + " > " + last);
        }
        EnumSet<E> set = complementOf(EnumSet.<E>empty(first.getClass()));
        set.removeIf(constant -> constant.compareTo(first) < 0 || constant.compareTo(last) > 0);
        return set;
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = empty(first.getClass());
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
        EnumSet<E> set = empty(source instanceof EnumSet<E> other ? other.type : source.iterator().next().getClass());
        set.addAll(source);
        return set;
    }

    public EnumSet<E> clone() {
        return copyOf((Collection<E>) this);
    }
}
