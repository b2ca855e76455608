package java.internal;

/** Where one stage of a stream puts its elements. */
public interface Sink<T> {
    void accept(T element);

    /** Whether no more elements are wanted. */
    default boolean isFull() {
        return false;
    }

    default void end() {}
}
