package java.io;

import java.util.*;

/** The library's collections and maps that can be written. Each is its comparator, if any, and its items. */
final class SerialCollections {
    private static final Set<Class<?>> CHANGEABLE = Set.of(ArrayList.class, LinkedList.class, Vector.class,
        Stack.class, ArrayDeque.class, PriorityQueue.class, HashSet.class, LinkedHashSet.class, TreeSet.class,
        HashMap.class, LinkedHashMap.class, TreeMap.class);

    private SerialCollections() {}

    /** Null for any other object. */
    static String kindOf(Object object) {
        if (CHANGEABLE.contains(object.getClass())) {
            return object instanceof LinkedHashMap<?, ?> map && map.ordersByUse ? null : object.getClass().getSimpleName();
        }
        return switch (object) {
            case Immutable.FrozenList<?> list -> "List.of";
            case Immutable.FrozenSet<?> set -> "Set.of";
            case Immutable.FrozenMap<?, ?> map -> "Map.of";
            case Arrays.ArrayList<?> list -> "Arrays.asList";
            default -> null;
        };
    }

    static Comparator<?> comparatorOf(Object object) {
        return switch (object) {
            case TreeSet<?> set -> set.comparator();
            case TreeMap<?, ?> map -> map.comparator();
            case PriorityQueue<?> queue -> queue.comparator();
            default -> null;
        };
    }

    /** A map's are its keys and values in turn. */
    static List<Object> itemsOf(Object object) {
        if (object instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        }
        List<Object> items = new ArrayList<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
            items.add(entry.getKey());
            items.add(entry.getValue());
        }
        return items;
    }

    /** Null for one that cannot be made before its items. A table's size decides its order. */
    static Object empty(String kind, Comparator<Object> comparator, int items) {
        return switch (kind) {
            case "ArrayList" -> new ArrayList<>();
            case "LinkedList" -> new LinkedList<>();
            case "Vector" -> new Vector<>();
            case "Stack" -> new Stack<>();
            case "ArrayDeque" -> new ArrayDeque<>();
            case "PriorityQueue" -> new PriorityQueue<>(comparator);
            case "HashSet" -> new HashSet<>((int) (items / 0.75f));
            case "LinkedHashSet" -> new LinkedHashSet<>();
            case "TreeSet" -> new TreeSet<>(comparator);
            case "HashMap" -> new HashMap<>(Math.max(16, (int) Math.ceil(items / 2 / 0.75)));
            case "LinkedHashMap" -> new LinkedHashMap<>();
            case "TreeMap" -> new TreeMap<>(comparator);
            default -> null;
        };
    }

    static Object filled(Object empty, List<Object> items) {
        if (empty instanceof Collection) {
            ((Collection<Object>) empty).addAll(items);
            return empty;
        }
        for (int i = 0; i < items.size(); i += 2) {
            ((Map<Object, Object>) empty).put(items.get(i), items.get(i + 1));
        }
        return empty;
    }

    static Object fixed(String kind, List<Object> items) throws StreamCorruptedException {
        return switch (kind) {
            case "List.of" -> items.contains(null) ? Collections.unmodifiableList(items) : List.copyOf(items);
            case "Set.of" -> Set.copyOf(items);
            case "Map.of" -> Map.copyOf((Map<?, ?>) filled(new LinkedHashMap<>(), items));
            case "Arrays.asList" -> Arrays.asList(items.toArray());
            default -> throw new StreamCorruptedException("unknown collection: " + kind);
        };
    }
}
