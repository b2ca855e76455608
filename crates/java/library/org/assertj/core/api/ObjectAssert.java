package org.assertj.core.api;

import java.util.function.Function;

/** Assertions on any object. */
public class ObjectAssert<T> extends AbstractAssert<ObjectAssert<T>, T> {
    ObjectAssert(T actual) {
        super(actual);
    }

    public <U> ObjectAssert<U> extracting(Function<? super T, U> part) {
        return carry(new ObjectAssert<U>(part.apply(present())));
    }
}
