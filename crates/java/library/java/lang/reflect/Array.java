package java.lang.reflect;

import java.internal.Mirror;

/** Makes and reads arrays of any type. */
public final class Array {
    private Array() {}

    public static Object newInstance(Class<?> element, int length) {
        return Mirror.newArray(element, length);
    }

    public static int getLength(Object array) {
        return switch (array) {
            case Object[] items -> items.length;
            case boolean[] items -> items.length;
            case byte[] items -> items.length;
            case char[] items -> items.length;
            case short[] items -> items.length;
            case int[] items -> items.length;
            case long[] items -> items.length;
            case float[] items -> items.length;
            case double[] items -> items.length;
            default -> throw new IllegalArgumentException("Argument is not an array");
        };
    }

    public static Object get(Object array, int index) {
        if (index < 0 || index >= getLength(array)) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return switch (array) {
            case boolean[] items -> items[index];
            case byte[] items -> items[index];
            case char[] items -> items[index];
            case short[] items -> items[index];
            case int[] items -> items[index];
            case long[] items -> items[index];
            case float[] items -> items[index];
            case double[] items -> items[index];
            default -> ((Object[]) array)[index];
        };
    }
}
