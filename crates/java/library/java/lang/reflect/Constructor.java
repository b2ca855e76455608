package java.lang.reflect;

import java.internal.Host;
import java.internal.Mirror;

/** A constructor of one of the program's classes. */
public final class Constructor<T> extends Executable {
    Constructor(Class<?> owner, Object[] description) {
        super(owner, description);
    }

    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (owner.isEnum()) {
            throw new IllegalArgumentException("Cannot reflectively create enum objects");
        }
        if (Modifier.isAbstract(owner.getModifiers())) {
            throw new InstantiationException();
        }
        if (numbers[1] < 0) {
            Host.refuse("Making an object of a local class by reflection is not supported here.");
        }
        return (T) call(null, arguments);
    }

    @Override
    public Class<T> getDeclaringClass() {
        return (Class<T>) owner;
    }

    @Override
    public String getName() {
        return owner.getName();
    }

    @Override
    public int getModifiers() {
        return numbers[0];
    }

    @Override
    public Class<?>[] getParameterTypes() {
        return Mirror.types(description[4]);
    }

    @Override
    public int getParameterCount() {
        return getParameterTypes().length;
    }

    @Override
    public Class<?>[] getExceptionTypes() {
        return Mirror.types(description[5]);
    }

    @Override
    public boolean equals(Object other) {
        return isSameAs(other);
    }

    @Override
    public int hashCode() {
        return getName().hashCode();
    }

    @Override
    public String toString() {
        return show(getName());
    }
}
