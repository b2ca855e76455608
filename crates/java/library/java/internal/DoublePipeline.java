package java.internal;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of `double`, as a stream of its boxes. */
public final class DoublePipeline implements DoubleStream {
    private final Pipeline<Double> boxes;

    public DoublePipeline(Stream<Double> boxes) {
        this.boxes = (Pipeline<Double>) boxes;
    }

    public DoubleStream filter(DoublePredicate wanted) {
        return new DoublePipeline(boxes.filter(wanted::test));
    }

    public DoubleStream map(DoubleUnaryOperator function) {
        return new DoublePipeline(boxes.<Double>map(function::applyAsDouble));
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> function) {
        return boxes.map(function::apply);
    }

    public IntStream mapToInt(DoubleToIntFunction function) {
        return boxes.mapToInt(function::applyAsInt);
    }

    public LongStream mapToLong(DoubleToLongFunction function) {
        return boxes.mapToLong(function::applyAsLong);
    }

    public Stream<Double> boxed() {
        return boxes.convert(0, value -> value);
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> function) {
        return boxes.flatMapToDouble(function::apply);
    }

    public DoubleStream peek(DoubleConsumer action) {
        return new DoublePipeline(boxes.peek(action::accept));
    }

    public DoubleStream distinct() {
        return new DoublePipeline(boxes.distinct());
    }

    public DoubleStream sorted() {
        return new DoublePipeline(boxes.sorted());
    }

    public DoubleStream limit(long most) {
        return new DoublePipeline(boxes.limit(most));
    }

    public DoubleStream skip(long count) {
        return new DoublePipeline(boxes.skip(count));
    }

    public void forEach(DoubleConsumer action) {
        boxes.forEach(action::accept);
    }

    public void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    public double[] toArray() {
        ArrayList<Double> values = boxes.gathered();
        double[] array = new double[values.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = values.get(i);
        }
        return array;
    }

    public double reduce(double identity, DoubleBinaryOperator operator) {
        return boxes.reduce(identity, operator::applyAsDouble);
    }

    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        return unboxed(boxes.reduce(operator::applyAsDouble));
    }

    public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.collect(supplier, accumulator::accept, combiner);
    }

    public double sum() {
        return summaryStatistics().getSum();
    }

    public OptionalDouble min() {
        return reduce(Math::min);
    }

    public OptionalDouble max() {
        return reduce(Math::max);
    }

    public long count() {
        return boxes.count();
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public boolean anyMatch(DoublePredicate test) {
        return boxes.anyMatch(test::test);
    }

    public boolean allMatch(DoublePredicate test) {
        return boxes.allMatch(test::test);
    }

    public boolean noneMatch(DoublePredicate test) {
        return boxes.noneMatch(test::test);
    }

    public OptionalDouble findFirst() {
        return unboxed(boxes.findFirst());
    }

    public OptionalDouble findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> values = boxes.iterator();
        return new PrimitiveIterator.OfDouble() {
            public boolean hasNext() {
                return values.hasNext();
            }

            public double nextDouble() {
                return values.next();
            }
        };
    }

    public boolean isParallel() {
        return false;
    }

    public DoubleStream sequential() {
        return this;
    }

    public DoubleStream onClose(Runnable action) {
        boxes.onClose(action);
        return this;
    }

    public void close() {
        boxes.close();
    }

    private static OptionalDouble unboxed(Optional<Double> box) {
        return box.isPresent() ? OptionalDouble.of(box.get()) : OptionalDouble.empty();
    }
}
