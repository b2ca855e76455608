package java.lang.reflect;

import java.internal.Mirror;
import java.util.Arrays;

/** A method or a constructor. */
public abstract class Executable extends AccessibleObject implements Member {
    private static final int VARARGS = 0x80;

    Executable(Class<?> owner, Object[] description) {
        super(owner, description);
    }

    public abstract Class<?>[] getParameterTypes();

    public abstract Class<?>[] getExceptionTypes();

    public abstract int getParameterCount();

    public boolean isVarArgs() {
        return (numbers[0] & VARARGS) != 0;
    }

    @Override
    public boolean isSynthetic() {
        return false;
    }

    final Object call(Object target, Object[] given) throws InvocationTargetException {
        Class<?>[] types = getParameterTypes();
        int count = given == null ? 0 : given.length;
        if (count != types.length) {
            throw new IllegalArgumentException("wrong number of arguments: " + count + " expected: " + types.length);
        }
        Object[] arguments = new Object[count];
        for (int i = 0; i < count; i++) {
            arguments[i] = types[i].isPrimitive() ? Mirror.widened(given[i], types[i]) : given[i];
            if (types[i].isPrimitive() ? arguments[i] == null : given[i] != null && !types[i].isInstance(given[i])) {
                throw new IllegalArgumentException("argument type mismatch");
            }
        }
        if (target == null) {
            Members.initialize(owner);
        }
        try {
            return Mirror.call(numbers[1], target, arguments);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }

    final boolean isSameAs(Object other) {
        return other instanceof Executable that && owner == that.owner && getName().equals(that.getName())
            && Arrays.equals(getParameterTypes(), that.getParameterTypes());
    }

    final String show(String middle) {
        String thrown = Members.names(getExceptionTypes(), Class::getTypeName);
        return withSpace(numbers[0] & ~VARARGS) + middle + "(" + Members.names(getParameterTypes(), Class::getTypeName)
            + ")" + (thrown.isEmpty() ? "" : " throws " + thrown);
    }
}
