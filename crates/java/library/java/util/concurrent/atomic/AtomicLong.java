package java.util.concurrent.atomic;

import java.util.function.LongUnaryOperator;

/** A counter. A program has one thread, so it needs no lock. */
public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long value) {
        this.value = value;
    }

    public final long get() {
        return value;
    }

    public final void set(long next) {
        value = next;
    }

    public final long getAndSet(long next) {
        long before = value;
        value = next;
        return before;
    }

    public final boolean compareAndSet(long expected, long next) {
        boolean matches = value == expected;
        value = matches ? next : value;
        return matches;
    }

    public final long incrementAndGet() {
        return ++value;
    }

    public final long decrementAndGet() {
        return --value;
    }

    public final long getAndIncrement() {
        return value++;
    }

    public final long getAndDecrement() {
        return value--;
    }

    public final long addAndGet(long amount) {
        return value += amount;
    }

    public final long getAndAdd(long amount) {
        return getAndSet(value + amount);
    }

    public final long updateAndGet(LongUnaryOperator change) {
        return value = change.applyAsLong(value);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return "" + value;
    }
}
