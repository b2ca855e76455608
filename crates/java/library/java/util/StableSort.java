package java.util;

/**
 * Timsort, Tim Peters's merge sort of natural runs, with the JDK's thresholds. It asks for the same
 * comparisons in the same order, so a comparator that breaks its contract gives the same result.
 */
final class StableSort {
    private static final int SHORT = 32;
    /** Pending runs at least grow like Fibonacci numbers, so no array needs more. */
    private static final int MAX_PENDING = 49;
    private final Object[] items;
    private final Comparator<Object> order;
    private final RunMerger merger;
    /** Pending run `i` lies from `edges[i]` to `edges[i + 1]`. */
    private final int[] edges = new int[MAX_PENDING + 1];
    private int pending;

    private StableSort(Object[] items, Comparator<Object> order) {
        this.items = items;
        this.order = order;
        merger = new RunMerger(items, order);
    }

    static void sort(Object[] items, int from, int to, Comparator<?> order) {
        if (to - from > 1) {
            new StableSort(items, (Comparator<Object>) order).sortRange(from, to);
        }
    }

    private void sortRange(int from, int to) {
        int shortest = shortestRun(to - from);
        edges[0] = from;
        for (int start = from; start < to; start = edges[pending]) {
            int natural = takeRun(start, to);
            int end = Math.max(natural, Math.min(start + shortest, to));
            insertEach(start, natural, end);
            edges[++pending] = end;
            keepBalance();
        }
        while (pending > 1) {
            mergeTop();
        }
    }

    /** A length that divides the whole into a power of two of runs, or just under. */
    private static int shortestRun(int total) {
        int length = total;
        int shift = 0;
        while (length >= SHORT) {
            length /= 2;
            shift++;
        }
        return length << shift == total ? length : length + 1;
    }

    /** Gives the end of the run that begins here, having turned it round if it was falling. */
    private int takeRun(int start, int to) {
        int end = start + 1;
        if (end == to) {
            return end;
        }
        boolean falling = fallsAt(end++);
        while (end < to && fallsAt(end) == falling) {
            end++;
        }
        for (int low = start, high = end - 1; falling && low < high; low++, high--) {
            Object item = items[low];
            items[low] = items[high];
            items[high] = item;
        }
        return end;
    }

    private boolean fallsAt(int index) {
        return Orders.compare(order, items[index], items[index - 1]) < 0;
    }

    /** Lengthens a sorted stretch to `end` by binary insertion. */
    private void insertEach(int start, int sortedEnd, int end) {
        Object[] array = items;
        Comparator<Object> by = order;
        for (int next = sortedEnd; next < end; next++) {
            Object item = array[next];
            int low = start;
            int high = next;
            while (low < high) {
                int middle = (low + high) >>> 1;
                int sign =
                    by == null
                        ? ((Comparable<Object>) item).compareTo(array[middle])
                        : by.compare(item, array[middle]);
                if (sign < 0) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            System.arraycopy(array, low, array, low + 1, next - low);
            array[low] = item;
        }
    }

    /** Merges until each pending run is longer than the two above it together. */
    private void keepBalance() {
        while (pending > 1) {
            if (isOutweighed(3) || isOutweighed(4)) {
                mergeTop();
            } else if (lengthAt(2) <= lengthAt(1)) {
                mergeAt(2);
            } else {
                return;
            }
        }
    }

    /** Depth counts from the newest run, which is 1. */
    private int lengthAt(int depth) {
        return edges[pending - depth + 1] - edges[pending - depth];
    }

    private boolean isOutweighed(int depth) {
        return pending >= depth && lengthAt(depth) <= lengthAt(depth - 1) + lengthAt(depth - 2);
    }

    /** Merges the second run with its shorter neighbour. */
    private void mergeTop() {
        mergeAt(pending > 2 && lengthAt(3) < lengthAt(1) ? 3 : 2);
    }

    private void mergeAt(int depth) {
        int run = pending - depth;
        merger.merge(edges[run], edges[run + 1], edges[run + 2]);
        System.arraycopy(edges, run + 2, edges, run + 1, depth - 1);
        pending--;
    }
}
