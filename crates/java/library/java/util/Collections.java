package java.util;

import java.util.function.Consumer;

public final class Collections {
    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Lists.search(0, list.size(), i -> Orders.compare(null, list.get(i), key));
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Lists.search(0, list.size(), i -> Orders.compare(order, list.get(i), key));
    }

    public static <T> Comparator<T> reverseOrder() {
        return (Comparator<T>) Orders.REVERSE;
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return Orders.reverse(order);
    }

    public static <T extends Object & Comparable<? super T>> T min(
        Collection<? extends T> elements
    ) {
        return (T) extreme(elements, null, false);
    }

    public static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) {
        return (T) extreme(elements, order, false);
    }

    public static <T extends Object & Comparable<? super T>> T max(
        Collection<? extends T> elements
    ) {
        return (T) extreme(elements, null, true);
    }

    public static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) {
        return (T) extreme(elements, order, true);
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> items = (List<Object>) list;
        items.set(i, items.set(j, items.get(i)));
    }

    public static void reverse(List<?> list) {
        rearrange(list, 18, items -> {
            for (int low = 0, high = items.size() - 1; low < high; low++, high--) {
                swap(items, low, high);
            }
        });
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    /** Draws as the JDK documents: from the last place down, one to swap with from those up to it. */
    public static void shuffle(List<?> list, Random random) {
        rearrange(list, 5, items -> {
            for (int last = items.size() - 1; last > 0; last--) {
                swap(items, last, random.nextInt(last + 1));
            }
        });
    }

    public static void rotate(List<?> list, int distance) {
        Object[] before = list.toArray();
        int size = before.length;
        if (size == 0 || distance % size == 0) {
            return;
        }
        int shift = Math.floorMod(distance, size);
        Object[] after = new Object[size];
        System.arraycopy(before, 0, after, shift, size - shift);
        System.arraycopy(before, size - shift, after, 0, shift);
        Lists.overwrite(list, after);
    }

    public static <T> void fill(List<? super T> list, T element) {
        Lists.overwrite(list, nCopies(list.size(), element).toArray());
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) {
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        }
        Lists.overwrite(target, source.toArray());
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        ListIterator<T> cursor = list.listIterator();
        boolean changed = false;
        while (AbstractCollection.advancePast(cursor, old)) {
            cursor.set(replacement);
            changed = true;
        }
        return changed;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) {
            changed |= target.add(element);
        }
        return changed;
    }

    public static int frequency(Collection<?> elements, Object target) {
        Iterator<?> cursor = elements.iterator();
        int count = 0;
        while (AbstractCollection.advancePast(cursor, target)) {
            count++;
        }
        return count;
    }

    /** Looks things up in a set if there is one, and otherwise in the larger collection. */
    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        boolean searchA = a instanceof Set || (!(b instanceof Set) && a.size() > b.size());
        Collection<?> searched = searchA ? a : b;
        Collection<?> walked = searchA ? b : a;
        for (Object element : walked) {
            if (searched.contains(element)) {
                return false;
            }
        }
        return true;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int start = 0; start + part.size() <= list.size(); start++) {
            if (part.equals(list.subList(start, start + part.size()))) {
                return start;
            }
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        for (int start = list.size() - part.size(); start >= 0; start--) {
            if (part.equals(list.subList(start, start + part.size()))) {
                return start;
            }
        }
        return -1;
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> source) {
        return new ReadOnly.View<T>(source);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> source) {
        return new ReadOnly.ListView<T>(source);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> source) {
        return new ReadOnly.SetView<T>(source);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> source) {
        return new ReadOnly.MapView<K, V>(source);
    }

    public static <T> List<T> emptyList() {
        return (List<T>) Repeats.NO_ELEMENTS;
    }

    public static <T> Set<T> emptySet() {
        return (Set<T>) Repeats.NO_MEMBERS;
    }

    public static <K, V> Map<K, V> emptyMap() {
        return (Map<K, V>) Repeats.NO_ENTRIES;
    }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().iterator();
    }

    public static <T> List<T> singletonList(T element) {
        return new Repeats.Single<T>(element);
    }

    public static <T> Set<T> singleton(T element) {
        return new Repeats.SetOf<T>(1, element);
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        return new Repeats.MapOf<K, V>(1, key, value);
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) {
            throw new IllegalArgumentException("List length = " + count);
        }
        return new Repeats.Copies<T>(count, element);
    }

    public static <T> Enumeration<T> enumeration(Collection<T> elements) {
        Iterator<T> cursor = elements.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return cursor.hasNext();
            }

            public T nextElement() {
                return cursor.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<T>();
        while (elements.hasMoreElements()) {
            list.add(elements.nextElement());
        }
        return list;
    }

    /** The first of the greatest elements, or of the least. */
    private static Object extreme(Collection<?> elements, Comparator<?> order, boolean greatest) {
        Iterator<?> cursor = elements.iterator();
        Object best = cursor.next();
        while (cursor.hasNext()) {
            Object rival = cursor.next();
            int sign = Orders.compare(order, rival, best);
            if (greatest ? sign > 0 : sign < 0) {
                best = rival;
            }
        }
        return best;
    }

    /** Does work by index, on a copy if the list is long and slow to index. A subclass can see which. */
    private static void rearrange(List<?> list, int shortestCopied, Consumer<List<?>> work) {
        if (list instanceof RandomAccess || list.size() < shortestCopied) {
            work.accept(list);
        } else {
            List<Object> copy = new ArrayList<Object>(list);
            work.accept(copy);
            Lists.overwrite(list, copy.toArray());
        }
    }
}
