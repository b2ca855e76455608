package org.assertj.core.api;

/** Assertions on a truth value. */
public class BooleanAssert extends AbstractAssert<BooleanAssert, Boolean> {
    BooleanAssert(Boolean actual) {
        super(actual);
    }

    public BooleanAssert isTrue() {
        return checkEqual(present(), true);
    }

    public BooleanAssert isFalse() {
        return checkEqual(!present(), false);
    }
}
