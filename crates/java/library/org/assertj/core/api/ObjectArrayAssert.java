package org.assertj.core.api;

import java.lang.reflect.Array;

/** Assertions on an array of objects. */
public class ObjectArrayAssert<E> extends AbstractIterableAssert<ObjectArrayAssert<E>, E[], E> {
    ObjectArrayAssert(E[] actual) {
        super(actual);
    }

    public ObjectArrayAssert<E> isDeepEqualTo(E[] expected) {
        return isEqualTo(expected);
    }

    public ObjectArrayAssert<E> hasDimensions(int rows, int columns) {
        hasSize(rows);
        for (Object row : items()) {
            expect(Array.getLength(row) == columns, "to have rows of size", columns);
        }
        return this;
    }
}
