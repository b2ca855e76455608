package org.junit.jupiter.api;

/** An argument with a name to show. */
public interface Named<T> {
    String getName();

    T getPayload();

    static <T> Named<T> of(String name, T payload) {
        record Value<T>(String getName, T getPayload) implements Named<T> {
            public String toString() {
                return getName;
            }
        }
        return new Value<>(name, payload);
    }

    static <T> Named<T> named(String name, T payload) {
        return of(name, payload);
    }
}
