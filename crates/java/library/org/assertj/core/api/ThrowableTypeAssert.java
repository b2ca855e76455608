package org.assertj.core.api;

/** Says what some code is about to throw. */
public class ThrowableTypeAssert<T extends Throwable> {
    /** Null if it should throw nothing. */
    private final Class<? extends T> type;

    private String description;

    ThrowableTypeAssert(Class<? extends T> type) {
        this.type = type;
    }

    public ThrowableTypeAssert<T> as(String text, Object... arguments) {
        description = Values.format(text, arguments);
        return this;
    }

    public ThrowableTypeAssert<T> describedAs(String text, Object... arguments) {
        return as(text, arguments);
    }

    public ThrowableAssertAlternative<T> isThrownBy(ThrowableAssert.ThrowingCallable code) {
        ThrowableAssert thrown = Assertions.assertThatCode(code).as(description);
        if (type == null) {
            thrown.doesNotThrowAnyException();
            return null;
        }
        return new ThrowableAssertAlternative<>(thrown.wasThrown().isInstanceOf(type));
    }
}
