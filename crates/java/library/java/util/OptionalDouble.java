package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

public final class OptionalDouble {
    private static final OptionalDouble EMPTY = new OptionalDouble(null);
    private final Double value;

    private OptionalDouble(Double value) {
        this.value = value;
    }

    public static OptionalDouble empty() {
        return EMPTY;
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(value);
    }

    public boolean isPresent() {
        return value != null;
    }

    public boolean isEmpty() {
        return value == null;
    }

    public double getAsDouble() {
        return orElseThrow();
    }

    public double orElse(double fallback) {
        return value == null ? fallback : value;
    }

    public double orElseGet(DoubleSupplier fallback) {
        return value == null ? fallback.getAsDouble() : value;
    }

    public double orElseThrow() {
        return Optional.ofNullable(value).orElseThrow();
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        return Optional.ofNullable(value).<X>orElseThrow(failure);
    }

    public void ifPresent(DoubleConsumer action) {
        ifPresentOrElse(action, () -> {});
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        Optional.ofNullable(value).ifPresentOrElse(present -> action.accept(present), otherwise);
    }

    public DoubleStream stream() {
        return value == null ? DoubleStream.empty() : DoubleStream.of(value);
    }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble optional && Objects.equals(value, optional.value);
    }

    public int hashCode() {
        return Objects.hashCode(value);
    }

    public String toString() {
        return value == null ? "OptionalDouble.empty" : "OptionalDouble[" + value + "]";
    }
}
