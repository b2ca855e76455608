package java.util;

/** Text, equality and hashes of values that may be arrays, to any depth. */
final class DeepArrays {
    private DeepArrays() {}

    /** The arrays being printed around a value, so that one that holds itself ends. */
    static final class Enclosing {
        final Object[] array;
        final Enclosing outer;

        Enclosing(Object[] array, Enclosing outer) {
            this.array = array;
            this.outer = outer;
        }
    }

    static String text(Object value, Enclosing enclosing) {
        if (value instanceof Object[] array) {
            return nestedText(array, enclosing);
        }
        if (value instanceof int[] array) {
            return Arrays.toString(array);
        }
        if (value instanceof long[] array) {
            return Arrays.toString(array);
        }
        if (value instanceof double[] array) {
            return Arrays.toString(array);
        }
        if (value instanceof char[] array) {
            return Arrays.toString(array);
        }
        if (value instanceof byte[] array) {
            return Arrays.toString(array);
        }
        if (value instanceof short[] array) {
            return Arrays.toString(array);
        }
        if (value instanceof float[] array) {
            return Arrays.toString(array);
        }
        if (value instanceof boolean[] array) {
            return Arrays.toString(array);
        }
        return String.valueOf(value);
    }

    private static String nestedText(Object[] array, Enclosing enclosing) {
        for (Enclosing around = enclosing; around != null; around = around.outer) {
            if (around.array == array) {
                return "[...]";
            }
        }
        Enclosing inside = new Enclosing(array, enclosing);
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object element : array) {
            text.add(text(element, inside));
        }
        return text.toString();
    }

    static boolean equal(Object a, Object b) {
        if (a == null || b == null) {
            return a == b;
        }
        if (a instanceof Object[] left && b instanceof Object[] right) {
            return Arrays.deepEquals(left, right);
        }
        if (a instanceof int[] left && b instanceof int[] right) {
            return Arrays.equals(left, right);
        }
        if (a instanceof long[] left && b instanceof long[] right) {
            return Arrays.equals(left, right);
        }
        if (a instanceof double[] left && b instanceof double[] right) {
            return Arrays.equals(left, right);
        }
        if (a instanceof char[] left && b instanceof char[] right) {
            return Arrays.equals(left, right);
        }
        if (a instanceof byte[] left && b instanceof byte[] right) {
            return Arrays.equals(left, right);
        }
        if (a instanceof short[] left && b instanceof short[] right) {
            return Arrays.equals(left, right);
        }
        if (a instanceof float[] left && b instanceof float[] right) {
            return Arrays.equals(left, right);
        }
        if (a instanceof boolean[] left && b instanceof boolean[] right) {
            return Arrays.equals(left, right);
        }
        return a == b || a.equals(b);
    }

    static int hash(Object value) {
        if (value instanceof Object[] array) {
            return Arrays.deepHashCode(array);
        }
        if (value instanceof int[] array) {
            return Arrays.hashCode(array);
        }
        if (value instanceof long[] array) {
            return Arrays.hashCode(array);
        }
        if (value instanceof double[] array) {
            return Arrays.hashCode(array);
        }
        if (value instanceof char[] array) {
            return Arrays.hashCode(array);
        }
        if (value instanceof byte[] array) {
            return Arrays.hashCode(array);
        }
        if (value instanceof short[] array) {
            return Arrays.hashCode(array);
        }
        if (value instanceof float[] array) {
            return Arrays.hashCode(array);
        }
        if (value instanceof boolean[] array) {
            return Arrays.hashCode(array);
        }
        return Objects.hashCode(value);
    }
}
