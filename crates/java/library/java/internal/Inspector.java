package java.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Looks into collections and makes them, so that Rust need not know how they are built. */
public final class Inspector {
    private Inspector() {}

    /**
     * At most {@code limit} elements of a collection or an iterator, or keys and values of a map by
     * turns, after an array that holds its size.
     */
    static Object[] contents(Object container, int limit) {
        if (container instanceof Map) {
            return entries((Map<?, ?>) container, limit);
        }
        if (container instanceof Iterator) {
            return upcoming((Iterator<?>) container, limit);
        }
        Collection<?> collection = (Collection<?>) container;
        Object[] contents = withSize(collection.size(), limit, 1);
        int next = 1;
        for (Object element : collection) {
            if (next == contents.length) {
                break;
            }
            contents[next++] = element;
        }
        return contents;
    }

    private static Object[] entries(Map<?, ?> map, int limit) {
        Object[] contents = withSize(map.size(), limit, 2);
        int next = 1;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (next == contents.length) {
                break;
            }
            contents[next++] = entry.getKey();
            contents[next++] = entry.getValue();
        }
        return contents;
    }

    private static Object[] upcoming(Iterator<?> iterator, int limit) {
        Object[] elements = new Object[limit];
        int size = 0;
        for (; iterator.hasNext(); size++) {
            Object element = iterator.next();
            if (size < limit) {
                elements[size] = element;
            }
        }
        Object[] contents = withSize(size, limit, 1);
        for (int next = 1; next < contents.length; next++) {
            contents[next] = elements[next - 1];
        }
        return contents;
    }

    private static Object[] withSize(int size, int limit, int placesEach) {
        Object[] contents = new Object[1 + (size < limit ? size : limit) * placesEach];
        contents[0] = new int[] {size};
        return contents;
    }

    static List<Object> list(Object[] elements) {
        List<Object> list = new ArrayList<Object>();
        for (Object element : elements) {
            list.add(element);
        }
        return list;
    }
}
