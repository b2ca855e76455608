package java.util;

/**
 * Merges neighbouring runs for StableSort. The shorter run is copied out, and the merge starts from
 * the end that this frees. When one run keeps winning, it gallops: it searches instead of stepping.
 */
final class RunMerger {
    private static final int GOOD_GALLOP = 7;
    private final Object[] items;
    private final Comparator<Object> order;
    /** How many wins in a row start a gallop. It adapts to the data. */
    private int patience = GOOD_GALLOP;
    /** 1 when the merge fills from the low end, and -1 from the high end. */
    private int step;
    private int out;

    /** What is left of a run. */
    private static final class Run {
        Object[] array;
        int next;
        int count;
        /** 1 for the copied run, whose final item is known to be the last of the merge. */
        int reserved;

        Run(Object[] array, int next, int count) {
            this.array = array;
            this.next = next;
            this.count = count;
        }

        boolean isSpent() {
            return count <= reserved;
        }
    }

    RunMerger(Object[] items, Comparator<Object> order) {
        this.items = items;
        this.order = order;
    }

    void merge(int start, int middle, int end) {
        // Items at either end that are already in place take no part.
        int from = search(items[middle], true, items, start, middle, 1);
        if (from == middle) {
            return;
        }
        int to = search(items[middle - 1], false, items, middle, end, -1);
        if (to == middle) {
            return;
        }
        boolean upwards = middle - from <= to - middle;
        step = upwards ? 1 : -1;
        out = upwards ? from : to - 1;
        Run left = new Run(items, upwards ? from : middle - 1, middle - from);
        Run right = new Run(items, upwards ? middle : to - 1, to - middle);
        Run copied = upwards ? left : right;
        Run staying = upwards ? right : left;
        copyOut(copied, upwards ? from : middle);
        take(staying, 1);
        if (!left.isSpent() && !right.isSpent()) {
            boolean more = true;
            while (more) {
                more = alternate(left, right) && gallop(left, right);
            }
            patience = Math.max(patience, 1);
        }
        if (copied.count == 0) {
            throw new IllegalArgumentException("Comparison method violates its general contract!");
        }
        take(staying, staying.count);
        take(copied, copied.count);
    }

    private void copyOut(Run run, int start) {
        run.array = new Object[run.count];
        System.arraycopy(items, start, run.array, 0, run.count);
        run.next -= start;
        run.reserved = 1;
    }

    /** Takes items one by one until a run wins often. Gives false once a run is spent. */
    private boolean alternate(Run left, Run right) {
        Comparator<Object> by = order;
        Object[] target = items;
        int direction = step;
        Run leader = null;
        int wins = 0;
        do {
            Object a = left.array[left.next];
            Object b = right.array[right.next];
            int sign = by == null ? ((Comparable<Object>) b).compareTo(a) : by.compare(b, a);
            Run winner;
            if (direction > 0 ? sign < 0 : sign >= 0) {
                winner = right;
                target[out] = b;
            } else {
                winner = left;
                target[out] = a;
            }
            out += direction;
            winner.next += direction;
            if (--winner.count == winner.reserved) {
                return false;
            }
            wins = winner == leader ? wins + 1 : 1;
            leader = winner;
        } while (wins < patience);
        return true;
    }

    /** Takes items in stretches while they are long. Gives false once a run is spent. */
    private boolean gallop(Run left, Run right) {
        boolean paying = true;
        while (paying) {
            int fromLeft = takeStretch(left, right, true);
            if (left.isSpent() || !take(right, 1)) {
                return false;
            }
            int fromRight = takeStretch(right, left, false);
            if (right.isSpent() || !take(left, 1)) {
                return false;
            }
            patience--;
            paying = fromLeft >= GOOD_GALLOP || fromRight >= GOOD_GALLOP;
        }
        patience = Math.max(patience, 0) + 2;
        return true;
    }

    /** Takes all of a run that comes before the rival's next item, and gives how many. */
    private int takeStretch(Run run, Run rival, boolean isLeft) {
        int from = step > 0 ? run.next : run.next - run.count + 1;
        int to = from + run.count;
        int split = search(rival.array[rival.next], isLeft, run.array, from, to, step);
        int count = step > 0 ? split - from : to - split;
        take(run, count);
        return count;
    }

    /** Moves items to the output, and says whether the run has more. */
    private boolean take(Run run, int count) {
        int back = step > 0 ? 0 : count - 1;
        System.arraycopy(run.array, run.next - back, items, out - back, count);
        run.next += step * count;
        out += step * count;
        run.count -= count;
        return !run.isSpent();
    }

    /** Where a key belongs: probes in doubling strides from one end, then halves what is left. */
    private int search(
        Object key,
        boolean afterEquals,
        Object[] array,
        int from,
        int to,
        int direction
    ) {
        int low = from;
        int high = to;
        for (int stride = 1; stride <= to - from; stride *= 2) {
            int probe = direction > 0 ? from + stride - 1 : to - stride;
            boolean after = belongsAfter(key, array[probe], afterEquals);
            if (after) {
                low = probe + 1;
            } else {
                high = probe;
            }
            if (after != direction > 0) {
                break;
            }
        }
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (belongsAfter(key, array[middle], afterEquals)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean belongsAfter(Object key, Object item, boolean afterEquals) {
        int sign = Orders.compare(order, key, item);
        return sign > 0 || (sign == 0 && afterEquals);
    }
}
