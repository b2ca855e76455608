package org.assertj.core.data;

/** How far a number may be from what is expected. */
public class Offset<T extends Number> {
    public final T value;
    public final boolean strict;

    private Offset(T value, boolean strict) {
        if (value.doubleValue() < 0) {
            throw new IllegalArgumentException("An offset value should be greater than or equal to zero");
        }
        this.value = value;
        this.strict = strict;
    }

    public static <T extends Number> Offset<T> offset(T value) {
        return new Offset<>(value, false);
    }

    public static <T extends Number> Offset<T> strictOffset(T value) {
        return new Offset<>(value, true);
    }
}
