package java.internal;

import java.lang.reflect.Modifier;
import java.util.Arrays;

/** What the compiler recorded of the program's classes. Its `mirrors` says what lies at each place. */
public final class Mirror {
    public static final int ANNOTATION = 0x2000;
    public static final int ENUM = 0x4000;

    private Mirror() {}

    /** Null for a primitive type or an array. */
    public static native Object[] outline(Class<?> type);

    /** Null for all but the program's own classes and {@code Object}. */
    public static native Object[] members(Class<?> type);

    /** Calls an accessor, whose target and arguments must be of just the right types. */
    public static native Object call(int accessor, Object target, Object[] arguments);

    /** Whether the program declares it. */
    public static native boolean isOwn(Class<?> type);

    public static native boolean isStandIn(Class<?> type);

    public static native boolean isSubtype(Class<?> type, Class<?> ancestor);

    public static native Class<?> componentType(Class<?> type);

    public static native Object[] classes();

    /** The innermost of the program's classes that is running. */
    public static native Class<?> caller();

    public static native Object newArray(Class<?> element, int length);

    /** Those that an inner class's object belongs to: one for each inner class among its ancestors. */
    public static native Object[] enclosingObjects(Object object);

    public static native void setEnclosingObject(Object object, int place, Object enclosing);

    public static int modifiers(Class<?> type) {
        Object[] outline = outline(type);
        if (outline != null) {
            return ((int[]) outline[0])[0];
        }
        int access = type.isArray() ? modifiers(componentType(type)) & 7 : Modifier.PUBLIC;
        return access | Modifier.ABSTRACT | Modifier.FINAL;
    }

    public static Class<?>[] types(Object list) {
        Object[] items = (Object[]) list;
        Class<?>[] types = new Class<?>[items.length];
        System.arraycopy(items, 0, types, 0, items.length);
        return types;
    }

    public static Class<?> wrapper(Class<?> type) {
        if (!type.isPrimitive()) {
            return type;
        }
        return switch (type.getName()) {
            case "boolean" -> Boolean.class;
            case "byte" -> Byte.class;
            case "char" -> Character.class;
            case "short" -> Short.class;
            case "int" -> Integer.class;
            case "long" -> Long.class;
            case "float" -> Float.class;
            case "double" -> Double.class;
            default -> Void.class;
        };
    }

    /** A box as a box of a primitive type, or null unless Java widens the one to the other. */
    public static Object widened(Object value, Class<?> primitive) {
        if (value == null || wrapper(primitive) == value.getClass()) {
            return value;
        }
        Class<?>[] order = {Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class};
        int from = value instanceof Character ? 1 : Arrays.asList(order).indexOf(value.getClass());
        int to = Arrays.asList(order).indexOf(wrapper(primitive));
        if (from < 0 || to <= from) {
            return null;
        }
        Number number = value instanceof Character unit ? (Number) (int) unit : (Number) value;
        return switch (to) {
            case 1 -> (Object) number.shortValue();
            case 2 -> (Object) number.intValue();
            case 3 -> (Object) number.longValue();
            case 4 -> (Object) number.floatValue();
            default -> (Object) number.doubleValue();
        };
    }
}
