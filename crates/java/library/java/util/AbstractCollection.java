package java.util;

import java.internal.NativeArrays;
import java.util.function.Predicate;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object target) {
        return advancePast(iterator(), target);
    }

    public boolean containsAll(Collection<?> targets) {
        for (Object target : targets) {
            if (!contains(target)) {
                return false;
            }
        }
        return true;
    }

    public Object[] toArray() {
        int expected = size();
        return gather(iterator(), expected);
    }

    public <T> T[] toArray(T[] array) {
        Object[] elements = toArray();
        T[] result =
            array.length < elements.length ? NativeArrays.newLike(array, elements.length) : array;
        System.arraycopy(elements, 0, result, 0, elements.length);
        if (result.length > elements.length) {
            result[elements.length] = null;
        }
        return result;
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean addAll(Collection<? extends E> added) {
        boolean changed = false;
        for (E element : added) {
            changed |= add(element);
        }
        return changed;
    }

    public boolean remove(Object target) {
        return removeNextEqual(iterator(), target);
    }

    public boolean removeAll(Collection<?> unwanted) {
        Objects.requireNonNull(unwanted);
        return removeMatching(element -> unwanted.contains(element));
    }

    public boolean retainAll(Collection<?> wanted) {
        Objects.requireNonNull(wanted);
        return removeMatching(element -> !wanted.contains(element));
    }

    public void clear() {
        removeEach(iterator(), element -> true);
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E element : this) {
            text.append(separator).append(
                element == this ? "(this Collection)" : String.valueOf(element)
            );
            separator = ", ";
        }
        return text.append(']').toString();
    }

    /** Behind removeAll and retainAll. Collections in arrays do it in one sweep. */
    boolean removeMatching(Predicate<? super E> unwanted) {
        return removeEach(iterator(), unwanted);
    }

    static Object[] gather(Iterator<?> cursor, int expected) {
        ArrayList<Object> gathered = new ArrayList<Object>(expected);
        while (cursor.hasNext()) {
            gathered.add(cursor.next());
        }
        return gathered.toArray();
    }

    static <E> boolean removeEach(Iterator<E> cursor, Predicate<? super E> unwanted) {
        boolean changed = false;
        while (cursor.hasNext()) {
            if (unwanted.test(cursor.next())) {
                cursor.remove();
                changed = true;
            }
        }
        return changed;
    }

    /** Moves just past the next element that equals the target, and says if there was one. */
    static boolean advancePast(Iterator<?> cursor, Object target) {
        while (cursor.hasNext()) {
            Object element = cursor.next();
            if (target == null ? element == null : target.equals(element)) {
                return true;
            }
        }
        return false;
    }

    static boolean removeNextEqual(Iterator<?> cursor, Object target) {
        boolean found = advancePast(cursor, target);
        if (found) {
            cursor.remove();
        }
        return found;
    }

    static <E> E takeNext(Iterator<E> cursor) {
        E element = cursor.next();
        cursor.remove();
        return element;
    }

    /** What the public clone methods start from. */
    final Object cloneFields() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
