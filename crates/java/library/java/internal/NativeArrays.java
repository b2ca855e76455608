package java.internal;

/** What Java cannot do with arrays, or does slowly. */
public final class NativeArrays {
    private NativeArrays() {}

    /** Sorts a checked range of an array of numbers or chars, as their boxes would compare. */
    public static native void sort(Object array, int from, int to);

    /** An array of nulls with the same run-time type as the model. */
    public static native <T> T[] newLike(T[] model, int length);
}
