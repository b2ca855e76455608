package org.assertj.core.api;

import java.lang.reflect.Modifier;

/** Assertions on a class. */
public class ClassAssert extends AbstractAssert<ClassAssert, Class<?>> {
    ClassAssert(Class<?> actual) {
        super(actual);
    }

    public ClassAssert isAssignableFrom(Class<?> other) {
        return expect(present().isAssignableFrom(other), "to be assignable from", other);
    }

    public ClassAssert isAssignableTo(Class<?> other) {
        return expect(other.isAssignableFrom(present()), "to be assignable to", other);
    }

    public ClassAssert isInterface() {
        return check(Modifier.isInterface(present().getModifiers()), "%nExpecting%n  <%s>%nto be an interface", actual);
    }

    public ClassAssert isAbstract() {
        return check(Modifier.isAbstract(present().getModifiers()), "%nExpecting%n  <%s>%nto be abstract", actual);
    }

    public ClassAssert isFinal() {
        return check(Modifier.isFinal(present().getModifiers()), "%nExpecting%n  <%s>%nto be final", actual);
    }

    public ClassAssert isPublic() {
        return check(Modifier.isPublic(present().getModifiers()), "%nExpecting%n  <%s>%nto be public", actual);
    }
}
