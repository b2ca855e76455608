package org.assertj.core.api;

/** Assertions on a value that has an order. */
public abstract class AbstractComparableAssert<S extends AbstractComparableAssert<S, A>, A extends Comparable<? super A>>
        extends AbstractObjectAssert<S, A> {
    AbstractComparableAssert(A actual) {
        super(actual);
    }

    public S isLessThan(A other) {
        return check(present().compareTo(other) < 0, "%nExpecting:%n <%s>%nto be less than:%n <%s> ", actual, other);
    }

    public S isLessThanOrEqualTo(A other) {
        return check(present().compareTo(other) <= 0, "%nExpecting:%n <%s>%nto be less than or equal to:%n <%s> ", actual, other);
    }

    public S isGreaterThan(A other) {
        return check(present().compareTo(other) > 0, "%nExpecting:%n <%s>%nto be greater than:%n <%s> ", actual, other);
    }

    public S isGreaterThanOrEqualTo(A other) {
        return check(present().compareTo(other) >= 0, "%nExpecting:%n <%s>%nto be greater than or equal to:%n <%s> ", actual, other);
    }

    public S isEqualByComparingTo(A other) {
        return checkEqual(present().compareTo(other) == 0, other);
    }

    public S isBetween(A low, A high) {
        return check(present().compareTo(low) >= 0 && actual.compareTo(high) <= 0, "%nExpecting:%n <%s>%nto be between:%n [%s, %s]", actual, low, high);
    }

    public S isStrictlyBetween(A low, A high) {
        return check(present().compareTo(low) > 0 && actual.compareTo(high) < 0, "%nExpecting:%n <%s>%nto be between:%n ]%s, %s[", actual, low, high);
    }
}
