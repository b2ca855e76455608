package java.internal;

import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the streams that collections, arrays, text and functions start. */
public final class Sources {
    private Sources() {}

    /** The elements at the indexes below a size, which is asked for as late as it can be. */
    public static <T> Pipeline<T> indexed(LongSupplier size, LongFunction<T> element, int traits) {
        return new Pipeline<T>(traits, new Source<T>() {
            private long count = UNKNOWN;
            private long index;

            public long size() {
                if (count == UNKNOWN) {
                    count = size.getAsLong();
                }
                return count;
            }

            public boolean giveOne(Sink<T> sink) {
                if (index >= size()) {
                    return false;
                }
                sink.accept(element.apply(index++));
                return true;
            }
        });
    }

    public static <T> Pipeline<T> slice(int length, int from, int to, IntFunction<T> element) {
        if (from > to) {
            throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        }
        if (from < 0 || to > length) {
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        }
        return indexed(() -> to - from, index -> element.apply(from + (int) index), 0);
    }

    public static <T> Pipeline<T> range(long first, long last, LongFunction<T> box) {
        long size = last < first ? 0 : last - first + 1;
        // No run gets to the end of a range that is too long to count.
        long count = last >= first && size <= 0 ? Long.MAX_VALUE : size;
        return indexed(() -> count, index -> box.apply(first + index), Pipeline.SORTED | Pipeline.DISTINCT);
    }

    /** What a supplier gives before its first null. */
    public static <T> Pipeline<T> untilNull(Supplier<T> next) {
        return new Pipeline<T>(0, sink -> {
            T element = next.get();
            if (element != null) {
                sink.accept(element);
            }
            return element != null;
        });
    }

    public static <T> Pipeline<T> generate(Supplier<? extends T> next) {
        Objects.requireNonNull(next);
        return new Pipeline<T>(0, sink -> {
            sink.accept(next.get());
            return true;
        });
    }

    public static <T> Pipeline<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        Objects.requireNonNull(goesOn);
        Objects.requireNonNull(next);
        return new Pipeline<T>(0, new Source<T>() {
            private T element = seed;
            private boolean hasStarted;

            public boolean giveOne(Sink<T> sink) {
                element = hasStarted ? next.apply(element) : seed;
                hasStarted = true;
                if (!goesOn.test(element)) {
                    return false;
                }
                sink.accept(element);
                return true;
            }
        });
    }

    public static <T> Pipeline<T> concat(Stream<? extends T> before, Stream<? extends T> after) {
        Source<T> first = ((Pipeline<T>) before).asSource();
        Source<T> second = ((Pipeline<T>) after).asSource();
        Pipeline<T> both = new Pipeline<T>(0, new Source<T>() {
            public boolean giveOne(Sink<T> sink) {
                return first.giveOne(sink) || second.giveOne(sink);
            }

            public void giveAll(Sink<T> sink) {
                first.giveAll(sink);
                second.giveAll(sink);
            }

            public long size() {
                return first.size() < 0 || second.size() < 0 ? UNKNOWN : first.size() + second.size();
            }
        });
        both.onClose(before::close).onClose(after::close);
        return both;
    }

    public static <T> Pipeline<T> of(Collection<T> collection) {
        boolean isSorted = collection instanceof SortedSet<T> set && set.comparator() == null;
        int traits = (collection instanceof Set ? Pipeline.DISTINCT : 0) | (isSorted ? Pipeline.SORTED : 0);
        return new Pipeline<T>(traits, new Source<T>() {
            private Iterator<T> cursor;
            private int size;

            public long size() {
                if (cursor == null) {
                    cursor = collection.iterator();
                    size = collection.size();
                }
                return size;
            }

            public boolean giveOne(Sink<T> sink) {
                size();
                if (!cursor.hasNext()) {
                    return false;
                }
                sink.accept(cursor.next());
                // Each of the JDK's collections notices at a moment of its own.
                if (collection.size() != size) {
                    Host.refuse("Changing this collection while a stream reads it is not supported here.");
                }
                return true;
            }
        });
    }

    public static IntStream codePoints(CharSequence characters) {
        String text = characters.toString();
        if (text.chars().allMatch(unit -> unit < 256)) {
            return text.chars();
        }
        return IntStream.iterate(0, at -> at < text.length(), at -> at + Character.charCount(text.codePointAt(at)))
                .map(text::codePointAt);
    }
}
