package org.assertj.core.api;

/** Assertions on an exception, worded to follow {@code isThrownBy}. */
public class ThrowableAssertAlternative<T extends Throwable> extends AbstractAssert<ThrowableAssertAlternative<T>, Throwable> {
    private final ThrowableAssert thrown;

    ThrowableAssertAlternative(ThrowableAssert thrown) {
        super(thrown.actual);
        this.thrown = thrown;
    }

    public ThrowableAssertAlternative<T> withMessage(String message) {
        thrown.hasMessage(message);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessage(String format, Object... arguments) {
        thrown.hasMessage(format, arguments);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageContaining(String part) {
        thrown.hasMessageContaining(part);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageNotContaining(String part) {
        thrown.hasMessageNotContaining(part);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageStartingWith(String part) {
        thrown.hasMessageStartingWith(part);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageEndingWith(String part) {
        thrown.hasMessageEndingWith(part);
        return this;
    }

    public ThrowableAssertAlternative<T> withMessageMatching(String pattern) {
        thrown.hasMessageMatching(pattern);
        return this;
    }

    public ThrowableAssertAlternative<T> withNoCause() {
        thrown.hasNoCause();
        return this;
    }

    public ThrowableAssertAlternative<T> withCauseInstanceOf(Class<? extends Throwable> type) {
        thrown.hasCauseInstanceOf(type);
        return this;
    }
}
