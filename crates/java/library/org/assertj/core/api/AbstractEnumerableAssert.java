package org.assertj.core.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Assertions on an array, an iterable or a map. */
public abstract class AbstractEnumerableAssert<S extends AbstractEnumerableAssert<S, A>, A> extends AbstractAssert<S, A> {
    AbstractEnumerableAssert(A actual) {
        super(actual);
    }

    final List<Object> items() {
        return Values.list(present());
    }

    public void isEmpty() {
        check(items().isEmpty(), "%nExpecting empty but was:<%s>", actual);
    }

    public void isNullOrEmpty() {
        check(actual == null || items().isEmpty(), "%nExpecting null or empty but was:<%s>", actual);
    }

    public S isNotEmpty() {
        return check(!items().isEmpty(), "%nExpecting actual not to be empty");
    }

    public S hasSize(int size) {
        int own = items().size();
        return check(own == size, "%nExpected size:<%s> but was:<%s> in:%n<%s>", size, own, actual);
    }

    public S hasSameSizeAs(Object other) {
        return hasSize(Values.list(other).size());
    }

    public S hasSizeLessThan(int size) {
        return expect(items().size() < size, "to have a size less than", size);
    }

    public S hasSizeLessThanOrEqualTo(int size) {
        return expect(items().size() <= size, "to have a size less than or equal to", size);
    }

    public S hasSizeGreaterThan(int size) {
        return expect(items().size() > size, "to have a size greater than", size);
    }

    public S hasSizeGreaterThanOrEqualTo(int size) {
        return expect(items().size() >= size, "to have a size greater than or equal to", size);
    }

    public S doesNotHaveDuplicates() {
        List<Object> items = items();
        List<Object> repeats = Values.minus(items, Values.select(items, items, true));
        return check(repeats.isEmpty(), "%nFound duplicate(s):%n <%s>%nin:%n <%s>", repeats, actual);
    }

    public S hasSizeBetween(int least, int most) {
        return hasSizeGreaterThanOrEqualTo(least).hasSizeLessThanOrEqualTo(most);
    }

    public S isSorted() {
        return checkSorted((one, other) -> ((Comparable<Object>) one).compareTo(other));
    }

    final S checkSorted(Comparator<Object> order) {
        List<Object> items = items();
        for (int i = 1; i < items.size(); i++) {
            check(order.compare(items.get(i - 1), items.get(i)) <= 0,
                "%ngroup is not sorted because element %s:%n <%s>%nis not less or equal than element %s:%n <%s>%ngroup was:%n <%s>",
                i - 1, items.get(i - 1), i, items.get(i), actual);
        }
        return myself;
    }

    final S checkContains(Object values) {
        List<Object> items = items();
        List<Object> wanted = Values.list(values);
        check(!wanted.isEmpty() || items.isEmpty(), "actual is not empty while group of values to look for is.");
        List<Object> missing = Values.select(wanted, items, false);
        return check(missing.isEmpty(), "%nExpecting:%n <%s>%nto contain:%n <%s>%nbut could not find:%n <%s>%n", actual, values, missing);
    }

    final S checkLacks(Object values) {
        List<Object> found = Values.select(Values.list(values), items(), true);
        return check(found.isEmpty(), "%nExpecting%n <%s>%nnot to contain%n <%s>%nbut found%n <%s>%n", actual, values, found);
    }

    final S checkOnly(Object values) {
        List<Object> items = items();
        List<Object> wanted = Values.list(values);
        return checkSame("only", values, Values.select(wanted, items, false), unexpected(items, wanted));
    }

    private static List<Object> unexpected(List<Object> items, List<Object> wanted) {
        List<Object> unexpected = new ArrayList<>(items);
        unexpected.removeIf(item -> Values.indexOf(wanted, item) >= 0);
        return unexpected;
    }

    final S checkInAnyOrder(Object values) {
        List<Object> items = items();
        List<Object> wanted = Values.list(values);
        return checkSame("exactly in any order", values, Values.minus(wanted, items), Values.minus(items, wanted));
    }

    final S checkExactly(Object values) {
        List<Object> items = items();
        List<Object> wanted = Values.list(values);
        int same = 0;
        while (same < Math.min(items.size(), wanted.size()) && Values.areEqual(items.get(same), wanted.get(same))) {
            same++;
        }
        if (same == items.size() && same == wanted.size()) {
            return myself;
        }
        checkSame("exactly (and in same order)", values, Values.minus(wanted, items), Values.minus(items, wanted));
        return check(false, "%nActual and expected have the same elements but not in the same order, at index %s actual element was:%n"
            + "  <%s>%nwhereas expected element was:%n  <%s>%n", same, items.get(same), wanted.get(same));
    }

    private S checkSame(String manner, Object values, List<Object> missing, List<Object> extra) {
        boolean isOrdered = manner.endsWith(")");
        String fault;
        if (extra.isEmpty()) {
            fault = "but could not find the following elements:%n  <%3$s>%n";
        } else if (missing.isEmpty()) {
            fault = (isOrdered ? "but some elements were not expected" : "but the following elements were unexpected") + ":%n  <%4$s>%n";
        } else if (isOrdered) {
            fault = "but some elements were not found:%n  <%3$s>%nand others were not expected:%n  <%4$s>%n";
        } else {
            fault = "elements not found:%n  <%3$s>%nand elements not expected:%n  <%4$s>%n";
        }
        return check(missing.isEmpty() && extra.isEmpty(), "%nExpecting:%n  <%s>%nto contain " + manner + ":%n  <%s>%n" + fault, actual, values, missing, extra);
    }
}
