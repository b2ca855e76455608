package java.lang;

import java.io.Serializable;

/** The name of a class, and no more: the rest is reflection. There is one for each class. */
public final class Class<T> implements Serializable {
    /** Its place in the machine's table of classes. */
    private int index;

    private Class() {}

    public native String getName();

    public native String getSimpleName();

    public native boolean isInterface();

    public native boolean isPrimitive();

    public native boolean isInstance(Object object);

    public boolean isArray() {
        return getName().startsWith("[");
    }

    @Override
    public String toString() {
        if (isPrimitive()) {
            return getName();
        }
        return (isInterface() ? "interface " : "class ") + getName();
    }
}
