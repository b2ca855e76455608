package org.assertj.core.api;

import java.internal.Host;
import java.internal.Mirror;
import java.util.Date;
import java.util.function.Function;

/** Assertions on any other value that has an order. */
public class ComparableAssert<T extends Comparable<? super T>> extends AbstractComparableAssert<ComparableAssert<T>, T> {
    ComparableAssert(T actual) {
        super(actual);
    }

    public ComparableAssert<T> isEqualTo(Object expected) {
        refuseTextForTime(expected);
        return super.isEqualTo(expected);
    }

    public ComparableAssert<T> isNotEqualTo(Object other) {
        refuseTextForTime(other);
        return super.isNotEqualTo(other);
    }

    /** AssertJ first turns the text into the value's own class. */
    private void refuseTextForTime(Object expected) {
        boolean converts = actual != null && !Mirror.isOwn(actual.getClass()) && !Mirror.isStandIn(actual.getClass())
            && (actual.getClass().getName().startsWith("java.time.") || actual instanceof Date);
        if (converts && expected instanceof String) {
            Host.refuse("Comparing a date or a time with text is not supported here.");
        }
    }

    public <U> ObjectAssert<U> extracting(Function<? super T, U> part) {
        return carry(new ObjectAssert<U>(part.apply(present())));
    }
}
