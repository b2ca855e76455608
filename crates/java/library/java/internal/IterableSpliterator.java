package java.internal;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Consumer;

/** Walks an {@code Iterable} once. */
public final class IterableSpliterator<T> implements Spliterator<T> {
    private final Iterator<T> cursor;

    public IterableSpliterator(Iterable<T> elements) {
        cursor = elements.iterator();
    }

    public boolean tryAdvance(Consumer<? super T> action) {
        if (!cursor.hasNext()) {
            return false;
        }
        action.accept(cursor.next());
        return true;
    }
}
