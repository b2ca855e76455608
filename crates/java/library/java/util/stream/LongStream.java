package java.util.stream;

import java.internal.LongPipeline;
import java.internal.Sources;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate wanted);
    LongStream map(LongUnaryOperator function);
    <U> Stream<U> mapToObj(LongFunction<? extends U> function);
    IntStream mapToInt(LongToIntFunction function);
    DoubleStream mapToDouble(LongToDoubleFunction function);
    DoubleStream asDoubleStream();
    Stream<Long> boxed();
    LongStream flatMap(LongFunction<? extends LongStream> function);
    LongStream peek(LongConsumer action);
    LongStream distinct();
    LongStream sorted();
    LongStream limit(long most);
    LongStream skip(long count);
    void forEach(LongConsumer action);
    void forEachOrdered(LongConsumer action);
    long[] toArray();
    long reduce(long identity, LongBinaryOperator operator);
    OptionalLong reduce(LongBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner);
    long sum();
    OptionalLong min();
    OptionalLong max();
    long count();
    OptionalDouble average();
    LongSummaryStatistics summaryStatistics();
    boolean anyMatch(LongPredicate test);
    boolean allMatch(LongPredicate test);
    boolean noneMatch(LongPredicate test);
    OptionalLong findFirst();
    OptionalLong findAny();
    PrimitiveIterator.OfLong iterator();

    default LongStream takeWhile(LongPredicate test) {
        return new LongPipeline(boxed().takeWhile(test::test));
    }

    default LongStream dropWhile(LongPredicate test) {
        return new LongPipeline(boxed().dropWhile(test::test));
    }

    static LongStream empty() {
        return of();
    }

    static LongStream of(long value) {
        return of(new long[] {value});
    }

    static LongStream of(long... values) {
        return Arrays.stream(values);
    }

    static LongStream range(long from, long to) {
        return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0);
    }

    static LongStream rangeClosed(long first, long last) {
        return new LongPipeline(Sources.range(first, last, value -> value));
    }

    static LongStream iterate(long seed, LongUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator next) {
        return new LongPipeline(Sources.<Long>iterate(seed, goesOn::test, next::applyAsLong));
    }

    static LongStream generate(LongSupplier next) {
        return new LongPipeline(Sources.<Long>generate(next::getAsLong));
    }

    static LongStream concat(LongStream first, LongStream second) {
        return new LongPipeline(Sources.concat(first.boxed(), second.boxed()));
    }
}
