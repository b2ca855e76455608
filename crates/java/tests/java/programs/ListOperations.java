import java.util.*;

public class ListOperations {
    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("fine");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void exercise(List<Integer> list) {
        for (int i = 0; i < 14; i++) list.add(i * 5 % 13);
        list.add(3, 99);
        list.remove(0);
        list.remove(Integer.valueOf(12));
        list.addAll(2, List.of(7, 7));
        System.out.println(list + " " + list.indexOf(7) + " " + list.lastIndexOf(7) + " " + list.hashCode());
        list.subList(1, 4).clear();
        list.removeIf(n -> n % 4 == 0);
        list.replaceAll(n -> n + 1);
        for (ListIterator<Integer> cursor = list.listIterator(list.size()); cursor.hasPrevious(); ) {
            int n = cursor.previous();
            if (n == 3) cursor.remove();
            if (n == 7) cursor.set(-7);
        }
        System.out.println(list + " " + list.reversed() + " " + list.getFirst() + " " + list.removeLast());
        list.retainAll(Set.of(2, 4, 8, 10, -7, 100));
        list.sort(null);
        System.out.println(Arrays.toString(list.toArray(new Integer[0])) + list.equals(new ArrayList<>(list)));
        attempt(() -> list.get(50));
        attempt(() -> list.add(50, 1));
        attempt(() -> list.subList(2, 1));
        attempt(() -> list.iterator().remove());
        attempt(() -> {
            for (int n : list) list.add(n);
        });
        // Removing the last but one ends the loop before the change is noticed.
        attempt(() -> {
            int seen = 0;
            for (int n : list) if (++seen == list.size() - 1) list.remove(0);
        });
        list.clear();
        attempt(() -> list.getFirst());
    }

    public static void main(String[] args) {
        exercise(new ArrayList<>());
        exercise(new LinkedList<>());
        exercise(new Vector<>());

        String[] names = {"c", "a", "b"};
        List<String> view = Arrays.asList(names);
        Collections.sort(view);
        System.out.println(names[0]);
        attempt(() -> view.add("d"));
        attempt(() -> view.get(3));
        attempt(() -> System.out.println((ArrayList<String>) view));
        attempt(() -> List.of(1, 2).get(2));
        attempt(() -> List.of(1, 2, 3).get(3));
        attempt(() -> List.of(1).clear());
        attempt(() -> Collections.unmodifiableList(view).set(0, "z"));
        attempt(() -> Collections.emptyList().get(0));
        attempt(() -> Set.of(1, 2, 1));
        attempt(() -> Map.of("a", 1, "a", 2));
        attempt(() -> new ArrayList<>(-1));

        ArrayList<String> original = new ArrayList<>(view);
        Object copy = original.clone();
        original.add(null);
        System.out.println(copy + " " + original + " " + original.contains(null));

        List<Object> unequal = Arrays.asList(new Object() {
            @Override
            public boolean equals(Object other) {
                return false;
            }
        });
        System.out.println(new ArrayList<>(unequal).equals(unequal) + " " + new LinkedList<>(unequal).equals(unequal));
    }
}
