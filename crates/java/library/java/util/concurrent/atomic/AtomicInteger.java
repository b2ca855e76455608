package java.util.concurrent.atomic;

import java.util.function.IntUnaryOperator;

/** A counter. A program has one thread, so it needs no lock. */
public class AtomicInteger extends Number {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) {
        this.value = value;
    }

    public final int get() {
        return value;
    }

    public final void set(int next) {
        value = next;
    }

    public final int getAndSet(int next) {
        int before = value;
        value = next;
        return before;
    }

    public final boolean compareAndSet(int expected, int next) {
        boolean matches = value == expected;
        value = matches ? next : value;
        return matches;
    }

    public final int incrementAndGet() {
        return ++value;
    }

    public final int decrementAndGet() {
        return --value;
    }

    public final int getAndIncrement() {
        return value++;
    }

    public final int getAndDecrement() {
        return value--;
    }

    public final int addAndGet(int amount) {
        return value += amount;
    }

    public final int getAndAdd(int amount) {
        return getAndSet(value + amount);
    }

    public final int updateAndGet(IntUnaryOperator change) {
        return value = change.applyAsInt(value);
    }

    public int intValue() {
        return value;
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
