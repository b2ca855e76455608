package java.lang;

import java.io.Serializable;

/** A {@code boolean} as an object. */
public final class Boolean implements Serializable, Comparable<Boolean> {
    public static final Class<Boolean> TYPE = boolean.class;
    public static final Boolean TRUE = new Boolean(true);
    public static final Boolean FALSE = new Boolean(false);

    private final boolean value;

    public Boolean(boolean value) {
        this.value = value;
    }

    public Boolean(String text) {
        this(parseBoolean(text));
    }

    public static Boolean valueOf(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Boolean valueOf(String text) {
        return valueOf(parseBoolean(text));
    }

    public static boolean parseBoolean(String text) {
        return "true".equalsIgnoreCase(text);
    }

    public static String toString(boolean value) {
        return String.valueOf(value);
    }

    public static int hashCode(boolean value) {
        return value ? 1231 : 1237;
    }

    public static int compare(boolean first, boolean second) {
        return (first ? 1 : 0) - (second ? 1 : 0);
    }

    public static boolean logicalAnd(boolean first, boolean second) {
        return first && second;
    }

    public static boolean logicalOr(boolean first, boolean second) {
        return first || second;
    }

    public static boolean logicalXor(boolean first, boolean second) {
        return first != second;
    }

    public boolean booleanValue() {
        return value;
    }

    @Override
    public int compareTo(Boolean other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Boolean that && value == that.value;
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public String toString() {
        return toString(value);
    }
}
