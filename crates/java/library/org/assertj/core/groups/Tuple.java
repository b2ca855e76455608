package org.assertj.core.groups;

import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.Values;

/** Several parts of one element. */
public class Tuple {
    private final Object[] parts;

    public Tuple(Object... parts) {
        this.parts = parts;
    }

    public static Tuple tuple(Object... parts) {
        return new Tuple(parts);
    }

    public Object[] toArray() {
        return parts.clone();
    }

    public List<Object> toList() {
        return Arrays.asList(toArray());
    }

    public boolean equals(Object other) {
        return other instanceof Tuple that && Arrays.deepEquals(parts, that.parts);
    }

    public int hashCode() {
        return Arrays.deepHashCode(parts);
    }

    public String toString() {
        String list = Values.show(parts);
        return "(" + list.substring(1, list.length() - 1) + ")";
    }
}
