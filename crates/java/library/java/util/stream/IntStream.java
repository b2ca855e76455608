package java.util.stream;

import java.internal.IntPipeline;
import java.internal.Sources;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate wanted);
    IntStream map(IntUnaryOperator function);
    <U> Stream<U> mapToObj(IntFunction<? extends U> function);
    LongStream mapToLong(IntToLongFunction function);
    DoubleStream mapToDouble(IntToDoubleFunction function);
    LongStream asLongStream();
    DoubleStream asDoubleStream();
    Stream<Integer> boxed();
    IntStream flatMap(IntFunction<? extends IntStream> function);
    IntStream peek(IntConsumer action);
    IntStream distinct();
    IntStream sorted();
    IntStream limit(long most);
    IntStream skip(long count);
    void forEach(IntConsumer action);
    void forEachOrdered(IntConsumer action);
    int[] toArray();
    int reduce(int identity, IntBinaryOperator operator);
    OptionalInt reduce(IntBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner);
    int sum();
    OptionalInt min();
    OptionalInt max();
    long count();
    OptionalDouble average();
    IntSummaryStatistics summaryStatistics();
    boolean anyMatch(IntPredicate test);
    boolean allMatch(IntPredicate test);
    boolean noneMatch(IntPredicate test);
    OptionalInt findFirst();
    OptionalInt findAny();
    PrimitiveIterator.OfInt iterator();

    default IntStream takeWhile(IntPredicate test) {
        return new IntPipeline(boxed().takeWhile(test::test));
    }

    default IntStream dropWhile(IntPredicate test) {
        return new IntPipeline(boxed().dropWhile(test::test));
    }

    static IntStream empty() {
        return of();
    }

    static IntStream of(int value) {
        return of(new int[] {value});
    }

    static IntStream of(int... values) {
        return Arrays.stream(values);
    }

    static IntStream range(int from, int to) {
        return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0);
    }

    static IntStream rangeClosed(int first, int last) {
        return new IntPipeline(Sources.range(first, last, value -> (int) value));
    }

    static IntStream iterate(int seed, IntUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator next) {
        return new IntPipeline(Sources.<Integer>iterate(seed, goesOn::test, next::applyAsInt));
    }

    static IntStream generate(IntSupplier next) {
        return new IntPipeline(Sources.<Integer>generate(next::getAsInt));
    }

    static IntStream concat(IntStream first, IntStream second) {
        return new IntPipeline(Sources.concat(first.boxed(), second.boxed()));
    }
}
