package java.lang;

import java.io.Serializable;

/** The superclass of every enum. */
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    /** The search behind the {@code valueOf} that the compiler writes for each enum. */
    protected static <T extends Enum<T>> T named(T[] values, String className, String name) {
        if (name == null) {
            throw new NullPointerException("Name is null");
        }
        for (T constant : values) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("No enum constant " + className + "." + name);
    }

    public final String name() {
        return name;
    }

    public final int ordinal() {
        return ordinal;
    }

    @Override
    public final int compareTo(E other) {
        int difference = ordinal - other.ordinal();
        if (getClass() != other.getClass() && !enumName(this).equals(enumName(other))) {
            throw new ClassCastException();
        }
        return difference;
    }

    @Override
    public final boolean equals(Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return super.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    @Override
    protected final void finalize() {}

    /** A constant with a body has a class of its own, named after its enum with a number. */
    private static String enumName(Object constant) {
        String name = constant.getClass().getName();
        return constant.getClass().getSimpleName().isEmpty() ? name.substring(0, name.lastIndexOf('$')) : name;
    }
}
