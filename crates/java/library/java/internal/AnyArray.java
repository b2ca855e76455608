package java.internal;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Arrays whose type is known only as the program runs. */
public final class AnyArray {
    private AnyArray() {}

    public static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }

    public static List<Object> elements(Object array) {
        List<Object> elements = new ArrayList<>();
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            elements.add(Array.get(array, i));
        }
        return elements;
    }

    /** An array's elements, however deep, or else what {@code String.valueOf} gives. */
    public static String show(Object value) {
        String text = Arrays.deepToString(new Object[] {value});
        return text.substring(1, text.length() - 1);
    }
}
