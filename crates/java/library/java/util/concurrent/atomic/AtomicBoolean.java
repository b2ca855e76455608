package java.util.concurrent.atomic;

import java.io.Serializable;

/** A value that a lambda can change. A program has one thread, so it needs no lock. */
public class AtomicBoolean implements Serializable {
    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) {
        this.value = value;
    }

    public final boolean get() {
        return value;
    }

    public final void set(boolean next) {
        value = next;
    }

    public final boolean getAndSet(boolean next) {
        boolean before = value;
        value = next;
        return before;
    }

    public final boolean compareAndSet(boolean expected, boolean next) {
        boolean matches = value == expected;
        value = matches ? next : value;
        return matches;
    }

    public String toString() {
        return "" + value;
    }
}
