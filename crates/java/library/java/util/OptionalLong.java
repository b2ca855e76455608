package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

public final class OptionalLong {
    private static final OptionalLong EMPTY = new OptionalLong(null);
    private final Long value;

    private OptionalLong(Long value) {
        this.value = value;
    }

    public static OptionalLong empty() {
        return EMPTY;
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(value);
    }

    public boolean isPresent() {
        return value != null;
    }

    public boolean isEmpty() {
        return value == null;
    }

    public long getAsLong() {
        return orElseThrow();
    }

    public long orElse(long fallback) {
        return value == null ? fallback : value;
    }

    public long orElseGet(LongSupplier fallback) {
        return value == null ? fallback.getAsLong() : value;
    }

    public long orElseThrow() {
        return Optional.ofNullable(value).orElseThrow();
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        return Optional.ofNullable(value).<X>orElseThrow(failure);
    }

    public void ifPresent(LongConsumer action) {
        ifPresentOrElse(action, () -> {});
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        Optional.ofNullable(value).ifPresentOrElse(present -> action.accept(present), otherwise);
    }

    public LongStream stream() {
        return value == null ? LongStream.empty() : LongStream.of(value);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong optional && Objects.equals(value, optional.value);
    }

    public int hashCode() {
        return Objects.hashCode(value);
    }

    public String toString() {
        return value == null ? "OptionalLong.empty" : "OptionalLong[" + value + "]";
    }
}
