package java.util;

import java.util.function.Consumer;

/** Only the way from an {@code Iterable} to a stream. */
public interface Spliterator<T> {
    boolean tryAdvance(Consumer<? super T> action);

    default void forEachRemaining(Consumer<? super T> action) {
        while (tryAdvance(action)) {}
    }
}
