package java.util.stream;

import java.internal.Host;
import java.internal.Pipeline;
import java.util.Spliterator;

/** Makes a stream of an {@code Iterable}. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> elements, boolean isParallel) {
        if (isParallel) {
            Host.refuse("Parallel streams are not supported here.");
        }
        return new Pipeline<T>(0, sink -> elements.tryAdvance(sink::accept));
    }
}
