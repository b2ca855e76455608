package java.util.stream;

import java.internal.Host;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public final class Collectors {
    private Collectors() {}

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return Collectors.<T, C>filling(factory, (elements, element) -> elements.add(element));
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return toCollection(ArrayList::new);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return toCollection(HashSet::new);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence separator) {
        return joining(separator, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence separator, CharSequence prefix, CharSequence suffix) {
        return making(() -> new StringJoiner(separator, prefix, suffix), StringJoiner::add, StringJoiner::toString);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> function, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>feeding(next, (container, element) -> add.accept(container, function.apply(element)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> function, Collector<? super U, A, R> next) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return Collectors.<T, A, R>feeding(next, (container, element) -> {
            try (Stream<? extends U> parts = function.apply(element)) {
                if (parts != null) {
                    parts.forEach(part -> add.accept(container, part));
                }
            }
        });
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> wanted, Collector<? super T, A, R> next) {
        BiConsumer<A, ? super T> add = next.accumulator();
        return Collectors.<T, A, R>feeding(next, (container, element) -> {
            if (wanted.test(element)) {
                add.accept(container, element);
            }
        });
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> last) {
        return making(first.supplier(), first.accumulator(), first.finisher().andThen(last));
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
            Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merger) {
        Collector<T, Object, R1> one = (Collector<T, Object, R1>) first;
        Collector<T, Object, R2> other = (Collector<T, Object, R2>) second;
        return Collectors.<T, Object[], R>making(
                () -> new Object[] {one.supplier().get(), other.supplier().get()},
                (pair, element) -> {
                    one.accumulator().accept(pair[0], element);
                    other.accumulator().accept(pair[1], element);
                },
                pair -> merger.apply(one.finisher().apply(pair[0]), other.finisher().apply(pair[1])));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return summingLong(element -> 1L);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> value) {
        return Collectors.<T, IntSummaryStatistics>filling(
                IntSummaryStatistics::new, (summary, element) -> summary.accept(value.applyAsInt(element)));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingInt(value), summary -> (int) summary.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingInt(value), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> value) {
        return Collectors.<T, LongSummaryStatistics>filling(
                LongSummaryStatistics::new, (summary, element) -> summary.accept(value.applyAsLong(element)));
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingLong(value), summary -> summary.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingLong(value), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> value) {
        return Collectors.<T, DoubleSummaryStatistics>filling(
                DoubleSummaryStatistics::new, (summary, element) -> summary.accept(value.applyAsDouble(element)));
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingDouble(value), summary -> summary.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> value) {
        return collectingAndThen(Collectors.<T>summarizingDouble(value), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return Collectors.<T, T>reducing(identity, element -> element, operator);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        Object nothing = new Object();
        return Collectors.<T, Object[], Optional<T>>making(
                () -> new Object[] {nothing},
                (held, element) -> held[0] = held[0] == nothing ? element : operator.apply((T) held[0], element),
                held -> Optional.ofNullable(held[0] == nothing ? null : (T) held[0]));
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> function, BinaryOperator<U> operator) {
        return Collectors.<T, Object[], U>making(
                () -> new Object[] {identity},
                (held, element) -> held[0] = operator.apply((U) held[0], function.apply(element)),
                held -> (U) held[0]);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> next) {
        return groupingBy(key, HashMap::new, next);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> key, Supplier<M> factory, Collector<? super T, A, D> next) {
        Supplier<A> start = next.supplier();
        BiConsumer<A, ? super T> add = next.accumulator();
        return Collectors.<T, Map<K, Object>, M>making(
                () -> (Map<K, Object>) factory.get(),
                (groups, element) -> {
                    K group = Objects.requireNonNull(key.apply(element), "element cannot be mapped to a null key");
                    add.accept((A) groups.computeIfAbsent(group, absent -> start.get()), element);
                },
                groups -> {
                    if (!next.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH)) {
                        groups.replaceAll((group, container) -> next.finisher().apply((A) container));
                    }
                    return (M) groups;
                });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> next) {
        Supplier<A> start = next.supplier();
        BiConsumer<A, ? super T> add = next.accumulator();
        return Collectors.<T, Object[], Map<Boolean, D>>making(
                () -> new Object[] {start.get(), start.get()},
                (sides, element) -> add.accept((A) sides[test.test(element) ? 0 : 1], element),
                sides -> {
                    Map<Boolean, D> parts = new HashMap<>();
                    parts.put(true, next.finisher().apply((A) sides[0]));
                    parts.put(false, next.finisher().apply((A) sides[1]));
                    return Collections.unmodifiableMap(parts);
                });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, Map<K, U>>filling(HashMap::new, (map, element) -> {
            K name = key.apply(element);
            U added = Objects.requireNonNull(value.apply(element));
            U held = map.putIfAbsent(name, added);
            if (held != null) {
                throw new IllegalStateException(
                        "Duplicate key " + name + " (attempted merging values " + held + " and " + added + ")");
            }
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return toMap(key, value, merger, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merger, Supplier<M> factory) {
        return Collectors.<T, M>filling(
                factory, (map, element) -> map.merge(key.apply(element), value.apply(element), merger));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merger), Map::copyOf);
    }

    private static <T, C> Collector<T, C, C> filling(Supplier<C> supplier, BiConsumer<C, T> accumulator) {
        Set<Collector.Characteristics> traits = Set.of(Collector.Characteristics.IDENTITY_FINISH);
        return new Recipe<T, C, C>(supplier, accumulator, Collectors::combine, container -> container, traits);
    }

    private static <T, A, R> Collector<T, A, R> making(
            Supplier<A> supplier, BiConsumer<A, T> accumulator, Function<A, R> finisher) {
        return new Recipe<T, A, R>(supplier, accumulator, Collectors::combine, finisher, Set.of());
    }

    private static <T, A, R> Collector<T, A, R> feeding(Collector<?, A, R> next, BiConsumer<A, T> accumulator) {
        return new Recipe<T, A, R>(
                next.supplier(), accumulator, next.combiner(), next.finisher(), next.characteristics());
    }

    /** Only a parallel stream has two halves to combine. */
    private static <A> A combine(A first, A second) {
        Host.refuse("Calling the `combiner` of one of Java's collectors is not supported here.");
        return first;
    }
}
