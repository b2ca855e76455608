package org.assertj.core.api;

/** Assertions on any object. */
public class ObjectAssert<T> extends AbstractObjectAssert<ObjectAssert<T>, T> {
    ObjectAssert(T actual) {
        super(actual);
    }
}
