package java.internal;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of `int`, as a stream of its boxes. */
public final class IntPipeline implements IntStream {
    private final Pipeline<Integer> boxes;

    public IntPipeline(Stream<Integer> boxes) {
        this.boxes = (Pipeline<Integer>) boxes;
    }

    public IntStream filter(IntPredicate wanted) {
        return new IntPipeline(boxes.filter(wanted::test));
    }

    public IntStream map(IntUnaryOperator function) {
        return new IntPipeline(boxes.<Integer>map(function::applyAsInt));
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> function) {
        return boxes.map(function::apply);
    }

    public LongStream mapToLong(IntToLongFunction function) {
        return boxes.mapToLong(function::applyAsLong);
    }

    public DoubleStream mapToDouble(IntToDoubleFunction function) {
        return boxes.mapToDouble(function::applyAsDouble);
    }

    public LongStream asLongStream() {
        return new LongPipeline(boxes.convert(0, value -> (long) value));
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(boxes.convert(Pipeline.DISTINCT, value -> (double) value));
    }

    public Stream<Integer> boxed() {
        return boxes.convert(0, value -> value);
    }

    public IntStream flatMap(IntFunction<? extends IntStream> function) {
        return boxes.flatMapToInt(function::apply);
    }

    public IntStream peek(IntConsumer action) {
        return new IntPipeline(boxes.peek(action::accept));
    }

    public IntStream distinct() {
        return new IntPipeline(boxes.distinct());
    }

    public IntStream sorted() {
        return new IntPipeline(boxes.sorted());
    }

    public IntStream limit(long most) {
        return new IntPipeline(boxes.limit(most));
    }

    public IntStream skip(long count) {
        return new IntPipeline(boxes.skip(count));
    }

    public void forEach(IntConsumer action) {
        boxes.forEach(action::accept);
    }

    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    public int[] toArray() {
        ArrayList<Integer> values = boxes.gathered();
        int[] array = new int[values.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = values.get(i);
        }
        return array;
    }

    public int reduce(int identity, IntBinaryOperator operator) {
        return boxes.reduce(identity, operator::applyAsInt);
    }

    public OptionalInt reduce(IntBinaryOperator operator) {
        return unboxed(boxes.reduce(operator::applyAsInt));
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.collect(supplier, accumulator::accept, combiner);
    }

    public int sum() {
        return reduce(0, Integer::sum);
    }

    public OptionalInt min() {
        return reduce(Math::min);
    }

    public OptionalInt max() {
        return reduce(Math::max);
    }

    public long count() {
        return boxes.count();
    }

    public OptionalDouble average() {
        IntSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics summary = new IntSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public boolean anyMatch(IntPredicate test) {
        return boxes.anyMatch(test::test);
    }

    public boolean allMatch(IntPredicate test) {
        return boxes.allMatch(test::test);
    }

    public boolean noneMatch(IntPredicate test) {
        return boxes.noneMatch(test::test);
    }

    public OptionalInt findFirst() {
        return unboxed(boxes.findFirst());
    }

    public OptionalInt findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> values = boxes.iterator();
        return new PrimitiveIterator.OfInt() {
            public boolean hasNext() {
                return values.hasNext();
            }

            public int nextInt() {
                return values.next();
            }
        };
    }

    public boolean isParallel() {
        return false;
    }

    public IntStream sequential() {
        return this;
    }

    public IntStream onClose(Runnable action) {
        boxes.onClose(action);
        return this;
    }

    public void close() {
        boxes.close();
    }

    private static OptionalInt unboxed(Optional<Integer> box) {
        return box.isPresent() ? OptionalInt.of(box.get()) : OptionalInt.empty();
    }
}
