import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class GenericTypes {
    static class Tree<K extends Comparable<? super K>> {
        private class Node {
            K key;
            Node left, right;
        }

        private Node root;

        Tree<K> add(K key) {
            root = add(root, key);
            return this;
        }

        private Node add(Node node, K key) {
            if (node == null) (node = new Node()).key = key;
            else if (key.compareTo(node.key) < 0) node.left = add(node.left, key);
            else node.right = add(node.right, key);
            return node;
        }

        <C extends List<? super K>> C into(C list) {
            walk(root, list);
            return list;
        }

        private void walk(Node node, List<? super K> list) {
            if (node == null) return;
            walk(node.left, list);
            list.add(node.key);
            walk(node.right, list);
        }
    }

    static class Cell<T> {
        T value;
        @SuppressWarnings("unchecked")
        T[] spare = (T[]) new Object[1];

        void set(T value) { this.value = value; }
    }

    static class Shout extends Cell<String> {
        @Override
        void set(String value) { super.set(value.toUpperCase()); }
    }

    static double total(List<? extends Number> numbers) {
        double total = 0;
        for (Number number : numbers) total += number.doubleValue();
        return total;
    }

    static <T extends Number & Comparable<T>> int larger(T left, T right) {
        return (left.compareTo(right) > 0 ? left : right).intValue();
    }

    static <T> void swapEnds(List<T> list) {
        list.set(0, list.set(list.size() - 1, list.get(0)));
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no cast");
        } catch (ClassCastException e) {
            System.out.println("bad cast");
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        List<Object> sorted = new Tree<String>().add("m").add("z").add("a").into(new ArrayList<>());
        List<?> unknown = sorted;
        swapEnds(unknown);
        System.out.println(sorted + " " + total(Arrays.asList(1, 2.5, 3L)) + " " + larger(2.5, 7.5));

        Map<String, List<Map<Integer, int[]>>> nested = new HashMap<>();
        nested.put("key", new ArrayList<>(List.of(Map.of(1, new int[] {8}))));
        System.out.println(nested.get("key").get(0).get(1)[0] >> 1);
        System.out.println(Collections.<String>emptyList().size() + " " + (sorted.getClass() == nested.get("key").getClass()));

        Cell<Integer> count = new Cell<>();
        count.value = 1;
        count.value++;
        count.value += 2;
        Cell<String> shout = new Shout();
        shout.set("quiet");
        System.out.println(count.value * 2 + " " + shout.value.charAt(0));

        List<String> polluted = new ArrayList<>();
        List raw = polluted;
        raw.add(1);
        attempt(() -> { Object object = polluted.get(0); });
        attempt(() -> { String text = polluted.get(0); });
        attempt(() -> { for (String text : polluted) {} });
        attempt(() -> ((Cell) shout).set(1));
        attempt(() -> shout.spare[0] = "x");
        attempt(() -> ((Comparable) "text").compareTo(1));
    }
}
