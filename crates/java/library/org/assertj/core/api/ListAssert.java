package org.assertj.core.api;

/** Assertions on a list, or on any other iterable. */
public class ListAssert<E> extends AbstractIterableAssert<ListAssert<E>, Iterable<? extends E>, E> {
    ListAssert(Iterable<? extends E> actual) {
        super(actual);
    }
}
