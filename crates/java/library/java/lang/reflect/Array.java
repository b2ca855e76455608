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

    public static void set(Object array, int index, Object value) {
        if (index < 0 || index >= getLength(array)) {
            throw new ArrayIndexOutOfBoundsException();
        }
        Class<?> type = array.getClass().getComponentType();
        Object stored = type.isPrimitive() ? Mirror.widened(value, type) : value;
        if (type.isPrimitive() ? stored == null : value != null && !type.isInstance(value)) {
            throw new IllegalArgumentException(type.isPrimitive() ? "argument type mismatch" : "array element type mismatch");
        }
        switch (array) {
            case boolean[] items -> items[index] = (Boolean) stored;
            case byte[] items -> items[index] = (Byte) stored;
            case char[] items -> items[index] = (Character) stored;
            case short[] items -> items[index] = (Short) stored;
            case int[] items -> items[index] = (Integer) stored;
            case long[] items -> items[index] = (Long) stored;
            case float[] items -> items[index] = (Float) stored;
            case double[] items -> items[index] = (Double) stored;
            default -> ((Object[]) array)[index] = stored;
        }
    }
}
