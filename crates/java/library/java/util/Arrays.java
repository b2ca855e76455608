package java.util;

import java.internal.DoublePipeline;
import java.internal.IntPipeline;
import java.internal.LongPipeline;
import java.internal.NativeArrays;
import java.internal.Sources;
import java.io.Serializable;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Most methods come once for each element type, so each group shares its logic where it can. */
public final class Arrays {
    private Arrays() {}

    /** Has this name because a failed cast to java.util.ArrayList shows it. */
    static final class ArrayList<E>
        extends AbstractList<E>
        implements RandomAccess, Serializable
    {
        private final E[] array;

        ArrayList(E[] array) {
            this.array = Objects.requireNonNull(array);
        }

        public int size() {
            return array.length;
        }

        public E get(int index) {
            return array[index];
        }

        public E set(int index, E element) {
            E old = array[index];
            array[index] = element;
            return old;
        }

        public void sort(Comparator<? super E> order) {
            StableSort.sort(array, 0, array.length, order);
        }

        public Iterator<E> iterator() {
            return new Lists.ReadingCursor<>(this);
        }
    }

    @SafeVarargs
    public static <T> List<T> asList(T... array) {
        return new ArrayList<>(array);
    }

    public static String toString(int[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(long[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(double[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(char[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(byte[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(short[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(float[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(boolean[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String toString(Object[] array) {
        if (array == null) {
            return "null";
        }
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) {
            text.append(i == 0 ? "" : ", ").append(array[i]);
        }
        return text.append(']').toString();
    }

    public static String deepToString(Object[] array) {
        return DeepArrays.text(array, null);
    }

    public static void sort(int[] array) {
        NativeArrays.sort(array, 0, array.length);
    }

    public static void sort(int[] array, int from, int to) {
        checkRange(array.length, from, to);
        NativeArrays.sort(array, from, to);
    }

    public static void sort(long[] array) {
        NativeArrays.sort(array, 0, array.length);
    }

    public static void sort(long[] array, int from, int to) {
        checkRange(array.length, from, to);
        NativeArrays.sort(array, from, to);
    }

    public static void sort(double[] array) {
        NativeArrays.sort(array, 0, array.length);
    }

    public static void sort(double[] array, int from, int to) {
        checkRange(array.length, from, to);
        NativeArrays.sort(array, from, to);
    }

    public static void sort(char[] array) {
        NativeArrays.sort(array, 0, array.length);
    }

    public static void sort(char[] array, int from, int to) {
        checkRange(array.length, from, to);
        NativeArrays.sort(array, from, to);
    }

    public static void sort(byte[] array) {
        NativeArrays.sort(array, 0, array.length);
    }

    public static void sort(byte[] array, int from, int to) {
        checkRange(array.length, from, to);
        NativeArrays.sort(array, from, to);
    }

    public static void sort(short[] array) {
        NativeArrays.sort(array, 0, array.length);
    }

    public static void sort(short[] array, int from, int to) {
        checkRange(array.length, from, to);
        NativeArrays.sort(array, from, to);
    }

    public static void sort(float[] array) {
        NativeArrays.sort(array, 0, array.length);
    }

    public static void sort(float[] array, int from, int to) {
        checkRange(array.length, from, to);
        NativeArrays.sort(array, from, to);
    }

    public static void sort(Object[] array) {
        StableSort.sort(array, 0, array.length, null);
    }

    public static void sort(Object[] array, int from, int to) {
        sort(array, from, to, null);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        StableSort.sort(array, 0, array.length, order);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        checkRange(array.length, from, to);
        StableSort.sort(array, from, to, order);
    }

    public static int binarySearch(int[] array, int key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        checkRange(array.length, from, to);
        return Lists.search(from, to, i -> Integer.compare(array[i], key));
    }

    public static int binarySearch(long[] array, long key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        checkRange(array.length, from, to);
        return Lists.search(from, to, i -> Long.compare(array[i], key));
    }

    public static int binarySearch(double[] array, double key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        checkRange(array.length, from, to);
        return Lists.search(from, to, i -> Double.compare(array[i], key));
    }

    public static int binarySearch(char[] array, char key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        checkRange(array.length, from, to);
        return Lists.search(from, to, i -> Character.compare(array[i], key));
    }

    public static int binarySearch(byte[] array, byte key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        checkRange(array.length, from, to);
        return Lists.search(from, to, i -> Byte.compare(array[i], key));
    }

    public static int binarySearch(short[] array, short key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        checkRange(array.length, from, to);
        return Lists.search(from, to, i -> Short.compare(array[i], key));
    }

    public static int binarySearch(float[] array, float key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        checkRange(array.length, from, to);
        return Lists.search(from, to, i -> Float.compare(array[i], key));
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, 0, array.length, key, null);
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return binarySearch(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(
        T[] array,
        int from,
        int to,
        T key,
        Comparator<? super T> order
    ) {
        checkRange(array.length, from, to);
        return Lists.search(from, to, i -> Orders.compare(order, array[i], key));
    }

    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(int[] array, int from, int to, int value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(long[] array, int from, int to, long value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void fill(double[] array, double value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(double[] array, int from, int to, double value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void fill(char[] array, char value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(char[] array, int from, int to, char value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void fill(byte[] array, byte value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void fill(short[] array, short value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(short[] array, int from, int to, short value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void fill(float[] array, float value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(float[] array, int from, int to, float value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void fill(boolean[] array, boolean value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void fill(Object[] array, Object value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        checkRange(array.length, from, to);
        if (from < to) {
            array[from] = value;
            repeatFirst(array, from, to);
        }
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsInt(i);
        }
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsLong(i);
        }
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.applyAsDouble(i);
        }
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) {
            array[i] = generator.apply(i);
        }
    }

    public static int[] copyOf(int[] array, int length) {
        return copyInto(new int[length], length, array, array.length, 0);
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(new int[length], length, array, array.length, from);
    }

    public static long[] copyOf(long[] array, int length) {
        return copyInto(new long[length], length, array, array.length, 0);
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(new long[length], length, array, array.length, from);
    }

    public static double[] copyOf(double[] array, int length) {
        return copyInto(new double[length], length, array, array.length, 0);
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(new double[length], length, array, array.length, from);
    }

    public static char[] copyOf(char[] array, int length) {
        return copyInto(new char[length], length, array, array.length, 0);
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(new char[length], length, array, array.length, from);
    }

    public static byte[] copyOf(byte[] array, int length) {
        return copyInto(new byte[length], length, array, array.length, 0);
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(new byte[length], length, array, array.length, from);
    }

    public static short[] copyOf(short[] array, int length) {
        return copyInto(new short[length], length, array, array.length, 0);
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(new short[length], length, array, array.length, from);
    }

    public static float[] copyOf(float[] array, int length) {
        return copyInto(new float[length], length, array, array.length, 0);
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(new float[length], length, array, array.length, from);
    }

    public static boolean[] copyOf(boolean[] array, int length) {
        return copyInto(new boolean[length], length, array, array.length, 0);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(new boolean[length], length, array, array.length, from);
    }

    public static <T> T[] copyOf(T[] array, int length) {
        return copyInto(NativeArrays.newLike(array, length), length, array, array.length, 0);
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        int length = lengthOfRange(from, to);
        return copyInto(NativeArrays.newLike(array, length), length, array, array.length, from);
    }

    public static boolean equals(int[] a, int[] b) {
        return (
            a == b || (a != null && b != null && allMatch(a.length, b.length, i -> a[i] == b[i]))
        );
    }

    public static boolean equals(long[] a, long[] b) {
        return (
            a == b || (a != null && b != null && allMatch(a.length, b.length, i -> a[i] == b[i]))
        );
    }

    public static boolean equals(double[] a, double[] b) {
        return (
            a == b ||
            (a != null &&
                b != null &&
                allMatch(a.length, b.length, i -> Double.compare(a[i], b[i]) == 0))
        );
    }

    public static boolean equals(char[] a, char[] b) {
        return (
            a == b || (a != null && b != null && allMatch(a.length, b.length, i -> a[i] == b[i]))
        );
    }

    public static boolean equals(byte[] a, byte[] b) {
        return (
            a == b || (a != null && b != null && allMatch(a.length, b.length, i -> a[i] == b[i]))
        );
    }

    public static boolean equals(short[] a, short[] b) {
        return (
            a == b || (a != null && b != null && allMatch(a.length, b.length, i -> a[i] == b[i]))
        );
    }

    public static boolean equals(float[] a, float[] b) {
        return (
            a == b ||
            (a != null &&
                b != null &&
                allMatch(a.length, b.length, i -> Float.compare(a[i], b[i]) == 0))
        );
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return (
            a == b || (a != null && b != null && allMatch(a.length, b.length, i -> a[i] == b[i]))
        );
    }

    public static boolean equals(Object[] a, Object[] b) {
        return (
            a == b ||
            (a != null &&
                b != null &&
                allMatch(a.length, b.length, i -> Objects.equals(a[i], b[i])))
        );
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return (
            a == b ||
            (a != null &&
                b != null &&
                allMatch(a.length, b.length, i -> DeepArrays.equal(a[i], b[i])))
        );
    }

    public static int hashCode(int[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> array[i]);
    }

    public static int hashCode(long[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> Long.hashCode(array[i]));
    }

    public static int hashCode(double[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> Double.hashCode(array[i]));
    }

    public static int hashCode(char[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> array[i]);
    }

    public static int hashCode(byte[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> array[i]);
    }

    public static int hashCode(short[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> array[i]);
    }

    public static int hashCode(float[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> Float.hashCode(array[i]));
    }

    public static int hashCode(boolean[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> Boolean.hashCode(array[i]));
    }

    public static int hashCode(Object[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> Objects.hashCode(array[i]));
    }

    public static int deepHashCode(Object[] array) {
        return array == null ? 0 : combineHashes(array.length, i -> DeepArrays.hash(array[i]));
    }

    public static <T> Stream<T> stream(T[] array) {
        return stream(array, 0, array.length);
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return Sources.slice(array.length, from, to, index -> array[index]);
    }

    public static IntStream stream(int[] array) {
        return stream(array, 0, array.length);
    }

    public static IntStream stream(int[] array, int from, int to) {
        return new IntPipeline(Sources.slice(array.length, from, to, index -> array[index]));
    }

    public static LongStream stream(long[] array) {
        return stream(array, 0, array.length);
    }

    public static LongStream stream(long[] array, int from, int to) {
        return new LongPipeline(Sources.slice(array.length, from, to, index -> array[index]));
    }

    public static DoubleStream stream(double[] array) {
        return stream(array, 0, array.length);
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        return new DoublePipeline(Sources.slice(array.length, from, to, index -> array[index]));
    }

    private static void checkRange(int length, int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        if (from < 0 || to > length) {
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        }
    }

    private static int lengthOfRange(int from, int to) {
        if (from > to) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        return to - from;
    }

    /** Spreads the first element over the range, in copies that double in length. */
    private static void repeatFirst(Object array, int from, int to) {
        for (int done = 1; done < to - from; done *= 2) {
            System.arraycopy(array, from, array, from + done, Math.min(done, to - from - done));
        }
    }

    private static <A> A copyInto(A copy, int copyLength, A source, int sourceLength, int from) {
        System.arraycopy(source, from, copy, 0, Math.min(copyLength, sourceLength - from));
        return copy;
    }

    private static boolean allMatch(int length, int otherLength, IntPredicate matchesAt) {
        if (length != otherLength) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (!matchesAt.test(i)) {
                return false;
            }
        }
        return true;
    }

    private static int combineHashes(int length, IntUnaryOperator hashAt) {
        int hash = 1;
        for (int i = 0; i < length; i++) {
            hash = hash * 31 + hashAt.applyAsInt(i);
        }
        return hash;
    }
}
