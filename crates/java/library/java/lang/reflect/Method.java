package java.lang.reflect;

import java.internal.Mirror;

/** A method of one of the program's classes. */
public final class Method extends Executable {
    Method(Class<?> owner, Object[] description) {
        super(owner, description);
    }

    public Object invoke(Object target, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (!isStatic() && !owner.isAssignableFrom(target.getClass())) {
            throw new IllegalArgumentException(
                "object of type " + target.getClass().getName() + " is not an instance of " + owner.getName());
        }
        return call(isStatic() ? null : target, arguments);
    }

    public Class<?> getReturnType() {
        return (Class<?>) description[3];
    }

    public boolean isDefault() {
        return owner.isInterface() && Modifier.isPublic(numbers[0]) && !isStatic() && !Modifier.isAbstract(numbers[0]);
    }

    public boolean isBridge() {
        return false;
    }

    @Override
    public Class<?> getDeclaringClass() {
        return owner;
    }

    @Override
    public String getName() {
        return (String) description[0];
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
        return owner.getName().hashCode() ^ getName().hashCode();
    }

    @Override
    public String toString() {
        return show((isDefault() ? "default " : "") + getReturnType().getTypeName() + " " + owner.getName() + "." + getName());
    }
}
