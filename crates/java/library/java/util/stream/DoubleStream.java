package java.util.stream;

import java.internal.DoublePipeline;
import java.internal.Sources;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate wanted);
    DoubleStream map(DoubleUnaryOperator function);
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> function);
    IntStream mapToInt(DoubleToIntFunction function);
    LongStream mapToLong(DoubleToLongFunction function);
    Stream<Double> boxed();
    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> function);
    DoubleStream peek(DoubleConsumer action);
    DoubleStream distinct();
    DoubleStream sorted();
    DoubleStream limit(long most);
    DoubleStream skip(long count);
    void forEach(DoubleConsumer action);
    void forEachOrdered(DoubleConsumer action);
    double[] toArray();
    double reduce(double identity, DoubleBinaryOperator operator);
    OptionalDouble reduce(DoubleBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner);
    double sum();
    OptionalDouble min();
    OptionalDouble max();
    long count();
    OptionalDouble average();
    DoubleSummaryStatistics summaryStatistics();
    boolean anyMatch(DoublePredicate test);
    boolean allMatch(DoublePredicate test);
    boolean noneMatch(DoublePredicate test);
    OptionalDouble findFirst();
    OptionalDouble findAny();
    PrimitiveIterator.OfDouble iterator();

    default DoubleStream takeWhile(DoublePredicate test) {
        return new DoublePipeline(boxed().takeWhile(test::test));
    }

    default DoubleStream dropWhile(DoublePredicate test) {
        return new DoublePipeline(boxed().dropWhile(test::test));
    }

    static DoubleStream empty() {
        return of();
    }

    static DoubleStream of(double value) {
        return of(new double[] {value});
    }

    static DoubleStream of(double... values) {
        return Arrays.stream(values);
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator next) {
        return new DoublePipeline(Sources.<Double>iterate(seed, goesOn::test, next::applyAsDouble));
    }

    static DoubleStream generate(DoubleSupplier next) {
        return new DoublePipeline(Sources.<Double>generate(next::getAsDouble));
    }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoublePipeline(Sources.concat(first.boxed(), second.boxed()));
    }
}
