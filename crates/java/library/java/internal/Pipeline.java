package java.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A stream: a source, and the stages so far. Nothing runs until a result is asked for. Then each element passes
 * through every stage before the next is taken.
 */
public final class Pipeline<T> implements Stream<T> {
    /** What is known of the elements. A stage that it makes needless is left out, which a program can see. */
    public static final int SORTED = 1;
    public static final int DISTINCT = 2;
    private static final int SIZED = 4;
    private static final int STOPS_EARLY = 8;
    private static final int ORDER = SORTED | DISTINCT;

    private final Pipeline<?> head;
    private final Source<Object> source;
    private int traits;

    /** From where this stage's elements go, to where those of the source must. */
    private Function<Sink<T>, Sink<Object>> connection = sink -> (Sink<Object>) sink;

    private LongUnaryOperator sizeFromSource = size -> size;
    private boolean isUsed;
    private boolean isClosed;
    private Runnable closer;

    /** A stage's sink, which shares the fullness and the end of the next one. */
    private abstract static class Relay<T> implements Sink<T> {
        private final Sink<?> next;

        Relay(Sink<?> next) {
            this.next = next;
        }

        public boolean isFull() {
            return next.isFull();
        }

        public void end() {
            next.end();
        }
    }

    /** Keeps what is left of folding the elements together. */
    private static final class Fold<T> implements Sink<T> {
        private final BinaryOperator<T> operator;
        T value;
        boolean hasValue;

        Fold(BinaryOperator<T> operator) {
            this.operator = Objects.requireNonNull(operator);
        }

        public void accept(T element) {
            value = hasValue ? operator.apply(value, element) : element;
            hasValue = true;
        }

        Optional<T> result() {
            return hasValue ? Optional.of(value) : Optional.empty();
        }
    }

    public Pipeline(int traits, Source<T> source) {
        this.head = this;
        this.source = (Source<Object>) source;
        this.traits = traits | SIZED;
    }

    private Pipeline(Pipeline<?> before) {
        head = before.head;
        source = before.source;
        traits = before.traits;
        sizeFromSource = before.sizeFromSource;
    }

    public Stream<T> filter(Predicate<? super T> wanted) {
        Objects.requireNonNull(wanted);
        return this.<T>each(SIZED, (element, next) -> {
            if (wanted.test(element)) {
                next.accept(element);
            }
        });
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> function) {
        Objects.requireNonNull(function);
        return this.<R>each(ORDER, (element, next) -> next.accept(function.apply(element)));
    }

    /** A mapping that changes only the type. */
    <R> Stream<R> convert(int lost, Function<T, R> function) {
        return this.<R>each(lost, (element, next) -> next.accept(function.apply(element)));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function) {
        Objects.requireNonNull(function);
        return this.<R>each(ORDER | SIZED, (element, next) -> {
            try (Stream<? extends R> inner = function.apply(element)) {
                if (inner != null) {
                    inner.anyMatch(part -> {
                        next.accept(part);
                        return next.isFull();
                    });
                }
            }
        });
    }

    public <R> Stream<R> expand(BiConsumer<? super T, ? super Consumer<R>> function) {
        Objects.requireNonNull(function);
        return this.<R>each(ORDER | SIZED, (element, next) -> function.accept(element, (Consumer<R>) next::accept));
    }

    public IntStream mapToInt(ToIntFunction<? super T> function) {
        return new IntPipeline(this.<Integer>map(function::applyAsInt));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> function) {
        return new IntPipeline(this.<Integer>flatMap(function.andThen(inner -> inner == null ? null : inner.boxed())));
    }

    public LongStream mapToLong(ToLongFunction<? super T> function) {
        return new LongPipeline(this.<Long>map(function::applyAsLong));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> function) {
        return new LongPipeline(this.<Long>flatMap(function.andThen(inner -> inner == null ? null : inner.boxed())));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> function) {
        return new DoublePipeline(this.<Double>map(function::applyAsDouble));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> function) {
        return new DoublePipeline(this.<Double>flatMap(function.andThen(inner -> inner == null ? null : inner.boxed())));
    }

    public Stream<T> peek(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return this.<T>each(0, (element, next) -> {
            action.accept(element);
            next.accept(element);
        });
    }

    public Stream<T> distinct() {
        Predicate<T> isNew = has(DISTINCT) ? element -> true : has(SORTED) ? unlikeLast() : new HashSet<T>()::add;
        Pipeline<T> stage = (Pipeline<T>) filter(isNew);
        stage.traits |= DISTINCT;
        return stage;
    }

    public Stream<T> sorted() {
        Pipeline<T> stage = has(SORTED) ? this.<T>then(0, next -> next) : sortedBy(null);
        stage.traits |= SORTED;
        return stage;
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        return sortedBy(Objects.requireNonNull(order));
    }

    public Stream<T> limit(long most) {
        Pipeline<T> stage = slice(0, checkCount(most));
        stage.traits |= STOPS_EARLY;
        return stage;
    }

    public Stream<T> skip(long count) {
        return count == 0 ? this : slice(checkCount(count), Long.MAX_VALUE);
    }

    public Stream<T> leading(Predicate<? super T> wanted) {
        Objects.requireNonNull(wanted);
        Pipeline<T> stage = this.<T>then(SIZED, next -> new Relay<T>(next) {
            private boolean hasFailed;

            public void accept(T element) {
                hasFailed = hasFailed || !wanted.test(element);
                if (!hasFailed) {
                    next.accept(element);
                }
            }

            public boolean isFull() {
                return hasFailed || next.isFull();
            }
        });
        stage.traits |= STOPS_EARLY;
        return stage;
    }

    public void forEach(Consumer<? super T> action) {
        run(action::accept);
    }

    public void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    public Object[] toArray() {
        return gathered().toArray();
    }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        ArrayList<T> elements = gathered();
        A[] array = generator.apply(elements.size());
        if (array.length != elements.size()) {
            Host.refuse("Giving a stream's `toArray` an array of another length is not supported here.");
        }
        return elements.toArray(array);
    }

    public T reduce(T identity, BinaryOperator<T> operator) {
        return reduce(identity, operator, operator);
    }

    public Optional<T> reduce(BinaryOperator<T> operator) {
        Fold<T> fold = new Fold<T>(operator);
        run(fold);
        return fold.result();
    }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> operator, BinaryOperator<U> combiner) {
        Objects.requireNonNull(operator);
        Objects.requireNonNull(combiner);
        Object[] value = {identity};
        run(element -> value[0] = operator.apply((U) value[0], element));
        return (U) value[0];
    }

    public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        return fill(supplier, accumulator);
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        Supplier<A> supplier = collector.supplier();
        BiConsumer<A, ? super T> accumulator = collector.accumulator();
        collector.combiner();
        // The JDK asks once before the run, and once after.
        collector.characteristics();
        A container = fill(supplier, accumulator);
        boolean isFinished = collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH);
        return isFinished ? (R) container : collector.finisher().apply(container);
    }

    public Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>minBy(order));
    }

    public Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>maxBy(order));
    }

    public long count() {
        long[] count = {size()};
        if (count[0] != Source.UNKNOWN) {
            use();
            return count[0];
        }
        count[0] = 0;
        run(element -> count[0]++);
        return count[0];
    }

    public boolean anyMatch(Predicate<? super T> wanted) {
        Objects.requireNonNull(wanted);
        boolean[] isFound = {false};
        traits |= STOPS_EARLY;
        run(new Sink<T>() {
            public void accept(T element) {
                isFound[0] = isFound[0] || wanted.test(element);
            }

            public boolean isFull() {
                return isFound[0];
            }
        });
        return isFound[0];
    }

    public boolean allMatch(Predicate<? super T> wanted) {
        Objects.requireNonNull(wanted);
        return !anyMatch(element -> !wanted.test(element));
    }

    public boolean noneMatch(Predicate<? super T> unwanted) {
        return !anyMatch(unwanted);
    }

    public Optional<T> findFirst() {
        Fold<T> first = new Fold<T>((kept, later) -> kept);
        anyMatch(element -> {
            first.accept(element);
            return true;
        });
        return first.result();
    }

    public Optional<T> findAny() {
        return findFirst();
    }

    public Iterator<T> iterator() {
        Source<T> elements = asSource();
        LinkedList<T> ahead = new LinkedList<T>();
        return new Iterator<T>() {
            public boolean hasNext() {
                return !ahead.isEmpty() || elements.giveOne(ahead::add);
            }

            public T next() {
                hasNext();
                return ahead.removeFirst();
            }
        };
    }

    public boolean isParallel() {
        return false;
    }

    public Stream<T> sequential() {
        return this;
    }

    public Stream<T> onClose(Runnable action) {
        checkUnused();
        Objects.requireNonNull(action);
        Runnable earlier = head.closer;
        head.closer = earlier == null ? action : () -> {
            try (Closer later = action::run) {
                earlier.run();
            }
        };
        return this;
    }

    public void close() {
        isUsed = true;
        isClosed = true;
        Runnable action = head.closer;
        head.closer = null;
        if (action != null) {
            action.run();
        }
    }

    private interface Closer extends AutoCloseable {
        void close();
    }

    /** What one element of the source turns into waits in a queue until it is asked for. */
    Source<T> asSource() {
        use();
        LinkedList<T> waiting = new LinkedList<T>();
        Sink<Object> entrance = connection.apply(waiting::add);
        return new Source<T>() {
            private boolean hasEnded;

            public boolean giveOne(Sink<T> sink) {
                while (waiting.isEmpty() && !hasEnded) {
                    hasEnded = entrance.isFull() || !source.giveOne(entrance);
                    if (hasEnded) {
                        entrance.end();
                    }
                }
                if (waiting.isEmpty()) {
                    return false;
                }
                sink.accept(waiting.removeFirst());
                return true;
            }

            public void giveAll(Sink<T> sink) {
                pour(sink::accept);
            }

            public long size() {
                return Pipeline.this.size();
            }
        };
    }

    <R> R fill(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator) {
        Objects.requireNonNull(accumulator);
        use();
        R container = supplier.get();
        pour(element -> accumulator.accept(container, element));
        return container;
    }

    ArrayList<T> gathered() {
        ArrayList<T> elements = new ArrayList<T>();
        run(elements::add);
        return elements;
    }

    private <R> Pipeline<R> then(int lost, Function<Sink<R>, Sink<T>> link) {
        checkUnused();
        isUsed = true;
        Pipeline<R> stage = new Pipeline<R>(this);
        stage.traits &= ~lost;
        stage.connection = next -> connection.apply(link.apply(next));
        return stage;
    }

    private <R> Pipeline<R> each(int lost, BiConsumer<T, Sink<R>> step) {
        return this.<R>then(lost, next -> new Relay<T>(next) {
            public void accept(T element) {
                step.accept(element, next);
            }
        });
    }

    private Predicate<T> unlikeLast() {
        Object[] last = {this};
        return element -> {
            boolean isNew = last[0] == this || !Objects.equals(element, last[0]);
            if (isNew) {
                last[0] = element;
            }
            return isNew;
        };
    }

    private Pipeline<T> sortedBy(Comparator<? super T> order) {
        ArrayList<T> elements = new ArrayList<T>();
        return this.<T>then(SORTED, next -> new Sink<T>() {
            public void accept(T element) {
                elements.add(element);
            }

            public void end() {
                elements.sort(order);
                for (int i = 0; i < elements.size() && !next.isFull(); i++) {
                    next.accept(elements.get(i));
                }
                next.end();
            }
        });
    }

    private Pipeline<T> slice(long skipped, long most) {
        Pipeline<T> stage = this.<T>then(0, next -> new Relay<T>(next) {
            private long passed = -skipped;

            public void accept(T element) {
                if (passed < most && passed++ >= 0) {
                    next.accept(element);
                }
            }

            public boolean isFull() {
                return passed == most || next.isFull();
            }
        });
        stage.sizeFromSource = size -> Math.clamp(sizeFromSource.applyAsLong(size) - skipped, 0L, most);
        return stage;
    }

    private long size() {
        long size = has(SIZED) ? source.size() : Source.UNKNOWN;
        return size < 0 ? Source.UNKNOWN : sizeFromSource.applyAsLong(size);
    }

    private void run(Sink<T> sink) {
        use();
        pour(sink);
    }

    private void pour(Sink<T> sink) {
        Sink<Object> entrance = connection.apply(sink);
        if (has(STOPS_EARLY)) {
            while (!entrance.isFull() && source.giveOne(entrance)) {}
        } else {
            source.giveAll(entrance);
        }
        entrance.end();
    }

    private boolean has(int trait) {
        return (traits & trait) != 0;
    }

    private void use() {
        checkUnused();
        isUsed = true;
        if (head.isClosed) {
            throw new IllegalStateException("source already consumed or closed");
        }
    }

    private void checkUnused() {
        if (isUsed) {
            throw new IllegalStateException("stream has already been operated upon or closed");
        }
    }

    private static long checkCount(long count) {
        if (count < 0) {
            throw new IllegalArgumentException(Long.toString(count));
        }
        return count;
    }
}
