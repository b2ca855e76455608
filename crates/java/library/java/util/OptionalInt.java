package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

public final class OptionalInt {
    private static final OptionalInt EMPTY = new OptionalInt(null);
    private final Integer value;

    private OptionalInt(Integer value) {
        this.value = value;
    }

    public static OptionalInt empty() {
        return EMPTY;
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(value);
    }

    public boolean isPresent() {
        return value != null;
    }

    public boolean isEmpty() {
        return value == null;
    }

    public int getAsInt() {
        return orElseThrow();
    }

    public int orElse(int fallback) {
        return value == null ? fallback : value;
    }

    public int orElseGet(IntSupplier fallback) {
        return value == null ? fallback.getAsInt() : value;
    }

    public int orElseThrow() {
        return Optional.ofNullable(value).orElseThrow();
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        return Optional.ofNullable(value).<X>orElseThrow(failure);
    }

    public void ifPresent(IntConsumer action) {
        ifPresentOrElse(action, () -> {});
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        Optional.ofNullable(value).ifPresentOrElse(present -> action.accept(present), otherwise);
    }

    public IntStream stream() {
        return value == null ? IntStream.empty() : IntStream.of(value);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt optional && Objects.equals(value, optional.value);
    }

    public int hashCode() {
        return Objects.hashCode(value);
    }

    public String toString() {
        return value == null ? "OptionalInt.empty" : "OptionalInt[" + value + "]";
    }
}
