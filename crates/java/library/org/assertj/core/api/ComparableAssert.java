package org.assertj.core.api;

import java.internal.Host;
import java.internal.Mirror;
import java.internal.OnTimeLine;
import java.util.Date;

/** Assertions on any other value that has an order. */
public class ComparableAssert<T extends Comparable<? super T>> extends AbstractComparableAssert<ComparableAssert<T>, T> {
    ComparableAssert(T actual) {
        super(actual);
    }

    public ComparableAssert<T> isEqualTo(Object expected) {
        refuseTextForTime(expected);
        refuseSameInstant(expected);
        return super.isEqualTo(expected);
    }

    public ComparableAssert<T> isNotEqualTo(Object other) {
        refuseTextForTime(other);
        refuseSameInstant(other);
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

    public ComparableAssert<T> isBefore(T other) {
        return expect(against(other) < 0, "to be strictly before", other);
    }

    public ComparableAssert<T> isAfter(T other) {
        return expect(against(other) > 0, "to be strictly after", other);
    }

    public ComparableAssert<T> isBeforeOrEqualTo(T other) {
        return expect(against(other) <= 0, "to be before or equal to", other);
    }

    public ComparableAssert<T> isAfterOrEqualTo(T other) {
        return expect(against(other) >= 0, "to be after or equal to", other);
    }

    public ComparableAssert<T> isBetween(T low, T high) {
        refuseSameInstant(low);
        refuseSameInstant(high);
        return super.isBetween(low, high);
    }

    private int against(T other) {
        refuseSameInstant(other);
        return present().compareTo(other);
    }

    /** AssertJ's releases disagree on whether such times are equal. */
    private void refuseSameInstant(Object other) {
        if (actual instanceof OnTimeLine own && other instanceof OnTimeLine that && !own.equals(that)
                && own.toEpochSecond() == that.toEpochSecond() && own.getNano() == that.getNano()) {
            Host.refuse("Comparing one instant in two time zones is not supported here in AssertJ.");
        }
    }
}
