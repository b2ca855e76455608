package java.util.concurrent.atomic;

import java.io.Serializable;

/** A value that a lambda can change. A program has one thread, so it needs no lock. */
public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {}

    public AtomicReference(V value) {
        this.value = value;
    }

    public final V get() {
        return value;
    }

    public final void set(V next) {
        value = next;
    }

    public final V getAndSet(V next) {
        V before = value;
        value = next;
        return before;
    }

    public final boolean compareAndSet(V expected, V next) {
        boolean matches = value == expected;
        value = matches ? next : value;
        return matches;
    }

    public String toString() {
        return "" + value;
    }
}
