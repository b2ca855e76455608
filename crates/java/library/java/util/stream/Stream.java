package java.util.stream;

import java.internal.Pipeline;
import java.internal.Sources;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> wanted);
    <R> Stream<R> map(Function<? super T, ? extends R> function);
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function);
    IntStream mapToInt(ToIntFunction<? super T> function);
    IntStream flatMapToInt(Function<? super T, ? extends IntStream> function);
    LongStream mapToLong(ToLongFunction<? super T> function);
    LongStream flatMapToLong(Function<? super T, ? extends LongStream> function);
    DoubleStream mapToDouble(ToDoubleFunction<? super T> function);
    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> function);
    Stream<T> peek(Consumer<? super T> action);
    Stream<T> distinct();
    Stream<T> sorted();
    Stream<T> sorted(Comparator<? super T> order);
    Stream<T> limit(long most);
    Stream<T> skip(long count);
    void forEach(Consumer<? super T> action);
    void forEachOrdered(Consumer<? super T> action);
    Object[] toArray();
    <A> A[] toArray(IntFunction<A[]> generator);
    T reduce(T identity, BinaryOperator<T> operator);
    Optional<T> reduce(BinaryOperator<T> operator);
    <U> U reduce(U identity, BiFunction<U, ? super T, U> operator, BinaryOperator<U> combiner);
    <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner);
    <R, A> R collect(Collector<? super T, A, R> collector);
    Optional<T> min(Comparator<? super T> order);
    Optional<T> max(Comparator<? super T> order);
    long count();
    boolean anyMatch(Predicate<? super T> wanted);
    boolean allMatch(Predicate<? super T> wanted);
    boolean noneMatch(Predicate<? super T> unwanted);
    Optional<T> findFirst();
    Optional<T> findAny();

    default Stream<T> takeWhile(Predicate<? super T> wanted) {
        return ((Pipeline<T>) this).leading(wanted);
    }

    default Stream<T> dropWhile(Predicate<? super T> unwanted) {
        Objects.requireNonNull(unwanted);
        boolean[] hasBegun = {false};
        return filter(element -> hasBegun[0] = hasBegun[0] || !unwanted.test(element));
    }

    default <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> function) {
        return ((Pipeline<T>) this).expand(function);
    }

    default List<T> toList() {
        return Collections.unmodifiableList(Arrays.asList((T[]) toArray()));
    }

    static <T> Stream<T> empty() {
        return Arrays.stream((T[]) new Object[0]);
    }

    static <T> Stream<T> of(T element) {
        return Arrays.stream((T[]) new Object[] {element});
    }

    static <T> Stream<T> of(T... elements) {
        return Arrays.stream(elements);
    }

    static <T> Stream<T> ofNullable(T element) {
        return element == null ? empty() : of(element);
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
        return iterate(seed, element -> true, next);
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        return Sources.iterate(seed, goesOn, next);
    }

    static <T> Stream<T> generate(Supplier<? extends T> next) {
        return Sources.generate(next);
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return Sources.concat(first, second);
    }

    static <T> Builder<T> builder() {
        return new StreamBuilder<T>();
    }

    interface Builder<T> extends Consumer<T> {
        Stream<T> build();

        default Builder<T> add(T element) {
            accept(element);
            return this;
        }
    }
}
