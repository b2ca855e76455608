package org.assertj.core.api;

import java.util.Optional;
import java.util.function.Consumer;

/** Assertions on an {@code Optional}. */
public class OptionalAssert<T> extends AbstractAssert<OptionalAssert<T>, Optional<T>> {
    OptionalAssert(Optional<T> actual) {
        super(actual);
    }

    public OptionalAssert<T> isPresent() {
        return check(present().isPresent(), "%nExpecting Optional to contain a value but it was empty.");
    }

    public OptionalAssert<T> isNotEmpty() {
        return isPresent();
    }

    public OptionalAssert<T> isEmpty() {
        return check(present().isEmpty(), "%nExpecting an empty Optional but was containing value: <%s>.", actual.orElse(null));
    }

    public OptionalAssert<T> isNotPresent() {
        return isEmpty();
    }

    public OptionalAssert<T> contains(T value) {
        return expect(present().isPresent() && Values.areEqual(actual.get(), value), "to contain", value);
    }

    public OptionalAssert<T> hasValue(T value) {
        return contains(value);
    }

    public ObjectAssert<T> get() {
        isPresent();
        return carry(new ObjectAssert<T>(actual.get()));
    }

    public OptionalAssert<T> hasValueSatisfying(Consumer<T> requirements) {
        isPresent();
        requirements.accept(actual.get());
        return this;
    }
}
