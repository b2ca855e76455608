package java.util;

/** Comparators. Throughout the package, a null comparator means the natural order. */
final class Orders {
    static final Comparator<?> NATURAL = (Object a, Object b) ->
        ((Comparable<Object>) a).compareTo(b);
    static final Comparator<?> REVERSE = (Object a, Object b) ->
        ((Comparable<Object>) b).compareTo(a);

    private Orders() {}

    private static final class Reversed<T> implements Comparator<T> {
        final Comparator<T> forward;

        Reversed(Comparator<T> forward) {
            this.forward = forward;
        }

        public int compare(T a, T b) {
            return forward.compare(b, a);
        }

        public boolean equals(Object other) {
            return other instanceof Reversed<?> reversed && forward.equals(reversed.forward);
        }

        public int hashCode() {
            return forward.hashCode() ^ Integer.MIN_VALUE;
        }
    }

    static int compare(Comparator<?> order, Object a, Object b) {
        return order == null
            ? ((Comparable<Object>) a).compareTo(b)
            : ((Comparator<Object>) order).compare(a, b);
    }

    static <T> Comparator<T> reverse(Comparator<T> order) {
        if (order == null || order == NATURAL) {
            return (Comparator<T>) REVERSE;
        }
        if (order == REVERSE) {
            return (Comparator<T>) NATURAL;
        }
        return order instanceof Reversed<T> reversed ? reversed.forward : new Reversed<T>(order);
    }

    /** Gives null the sign `side` against all else. With no order, all else is equal. */
    static <T> Comparator<T> withNulls(int side, Comparator<? super T> order) {
        return (a, b) -> {
            if (a == null || b == null) {
                return a == b ? 0 : a == null ? side : -side;
            }
            return order == null ? 0 : order.compare(a, b);
        };
    }
}
