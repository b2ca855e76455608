package org.assertj.core.api;

import java.util.Arrays;
import java.util.function.Function;

/** Assertions on the parts of an object. */
public abstract class AbstractObjectAssert<S extends AbstractObjectAssert<S, A>, A> extends AbstractAssert<S, A> {
    AbstractObjectAssert(A actual) {
        super(actual);
    }

    public <U> ObjectAssert<U> extracting(Function<? super A, U> part) {
        return carry(new ObjectAssert<U>(part.apply(present())));
    }

    public ListAssert<Object> extracting(Function<? super A, ?>... parts) {
        return carry(new ListAssert<Object>(Arrays.asList(Values.partsOf(present(), parts))));
    }

    public ObjectAssert<Object> extracting(String name) {
        return carry(new ObjectAssert<Object>(NamedParts.at(present(), name)));
    }

    public ListAssert<Object> extracting(String... names) {
        return carry(new ListAssert<Object>(Arrays.asList(NamedParts.at(present(), names))));
    }

    public S hasFieldOrPropertyWithValue(String name, Object value) {
        Object part = NamedParts.at(present(), name);
        return check(Values.areEqual(part, value), "%nExpecting%n  <%s>%nto have a property or a field named <%s> with value%n  <%s>%nbut value was:%n  <%s>", actual, name, value, part);
    }

    public <U> S returns(U expected, Function<A, U> part) {
        extracting(part).isEqualTo(expected);
        return myself;
    }
}
