package java.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of `long`, as a stream of its boxes. */
public final class LongPipeline implements LongStream {
    private final Pipeline<Long> boxes;

    public LongPipeline(Stream<Long> boxes) {
        this.boxes = (Pipeline<Long>) boxes;
    }

    public LongStream filter(LongPredicate wanted) {
        return new LongPipeline(boxes.filter(wanted::test));
    }

    public LongStream map(LongUnaryOperator function) {
        return new LongPipeline(boxes.<Long>map(function::applyAsLong));
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> function) {
        return boxes.map(function::apply);
    }

    public IntStream mapToInt(LongToIntFunction function) {
        return boxes.mapToInt(function::applyAsInt);
    }

    public DoubleStream mapToDouble(LongToDoubleFunction function) {
        return boxes.mapToDouble(function::applyAsDouble);
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(boxes.convert(Pipeline.DISTINCT, value -> (double) value));
    }

    public Stream<Long> boxed() {
        return boxes.convert(0, value -> value);
    }

    public LongStream flatMap(LongFunction<? extends LongStream> function) {
        return boxes.flatMapToLong(function::apply);
    }

    public LongStream peek(LongConsumer action) {
        return new LongPipeline(boxes.peek(action::accept));
    }

    public LongStream distinct() {
        return new LongPipeline(boxes.distinct());
    }

    public LongStream sorted() {
        return new LongPipeline(boxes.sorted());
    }

    public LongStream limit(long most) {
        return new LongPipeline(boxes.limit(most));
    }

    public LongStream skip(long count) {
        return new LongPipeline(boxes.skip(count));
    }

    public void forEach(LongConsumer action) {
        boxes.forEach(action::accept);
    }

    public void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    public long[] toArray() {
        ArrayList<Long> values = boxes.gathered();
        long[] array = new long[values.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = values.get(i);
        }
        return array;
    }

    public long reduce(long identity, LongBinaryOperator operator) {
        return boxes.reduce(identity, operator::applyAsLong);
    }

    public OptionalLong reduce(LongBinaryOperator operator) {
        return unboxed(boxes.reduce(operator::applyAsLong));
    }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return boxes.collect(supplier, accumulator::accept, combiner);
    }

    public long sum() {
        return reduce(0, Long::sum);
    }

    public OptionalLong min() {
        return reduce(Math::min);
    }

    public OptionalLong max() {
        return reduce(Math::max);
    }

    public long count() {
        return boxes.count();
    }

    public OptionalDouble average() {
        LongSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics summary = new LongSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public boolean anyMatch(LongPredicate test) {
        return boxes.anyMatch(test::test);
    }

    public boolean allMatch(LongPredicate test) {
        return boxes.allMatch(test::test);
    }

    public boolean noneMatch(LongPredicate test) {
        return boxes.noneMatch(test::test);
    }

    public OptionalLong findFirst() {
        return unboxed(boxes.findFirst());
    }

    public OptionalLong findAny() {
        return findFirst();
    }

    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> values = boxes.iterator();
        return new PrimitiveIterator.OfLong() {
            public boolean hasNext() {
                return values.hasNext();
            }

            public long nextLong() {
                return values.next();
            }
        };
    }

    public boolean isParallel() {
        return false;
    }

    public LongStream sequential() {
        return this;
    }

    public LongStream onClose(Runnable action) {
        boxes.onClose(action);
        return this;
    }

    public void close() {
        boxes.close();
    }

    private static OptionalLong unboxed(Optional<Long> box) {
        return box.isPresent() ? OptionalLong.of(box.get()) : OptionalLong.empty();
    }
}
