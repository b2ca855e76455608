package java.internal;

/** Where a stream's elements come from. It looks at nothing until the stream is run. */
public interface Source<T> {
    long UNKNOWN = -1;

    /** Gives one element, or says that there are no more. */
    boolean giveOne(Sink<T> sink);

    default void giveAll(Sink<T> sink) {
        while (giveOne(sink)) {}
    }

    default long size() {
        return UNKNOWN;
    }
}
