package java.lang;

/** The root of every class. */
public class Object {
    public Object() {}

    public final native Class<?> getClass();

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) {
            throw new CloneNotSupportedException(getClass().getName());
        }
        return shallowCopy(this);
    }

    /** Never called by the collector, which Java allows. */
    protected void finalize() throws Throwable {}

    private static native Object shallowCopy(Object original);
}
