package java.util.stream;

import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

public interface Collector<T, A, R> {
    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(
            Supplier<R> supplier, BiConsumer<R, T> accumulator, BinaryOperator<R> combiner, Characteristics... traits) {
        Collector<T, R, R> collector = of(supplier, accumulator, combiner, container -> container, traits);
        Set<Characteristics> all = new TreeSet<>(collector.characteristics());
        all.add(Characteristics.IDENTITY_FINISH);
        return new Recipe<>(supplier, accumulator, combiner, collector.finisher(), Collections.unmodifiableSet(all));
    }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> accumulator,
            BinaryOperator<A> combiner, Function<A, R> finisher, Characteristics... traits) {
        return new Recipe<>(Objects.requireNonNull(supplier), Objects.requireNonNull(accumulator),
                Objects.requireNonNull(combiner), Objects.requireNonNull(finisher),
                Collections.unmodifiableSet(new TreeSet<>(Arrays.asList(traits))));
    }

    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }
}
