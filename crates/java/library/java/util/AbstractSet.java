package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        try {
            return other instanceof Set<?> set && set.size() == size() && containsAll(set);
        } catch (ClassCastException | NullPointerException cannotBeHeldHere) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (E element : this) {
            sum += Objects.hashCode(element);
        }
        return sum;
    }

    /** Walks the smaller side, which shows when the two sides disagree about equality. */
    public boolean removeAll(Collection<?> unwanted) {
        if (size() <= Objects.requireNonNull(unwanted).size()) {
            return super.removeAll(unwanted);
        }
        boolean changed = false;
        for (Object element : unwanted) {
            changed |= remove(element);
        }
        return changed;
    }
}
