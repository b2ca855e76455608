import java.util.*;

public class HashOrder {
    record Clash(int id) implements Comparable<Clash> {
        public int hashCode() {
            return id % 2 * 64;
        }

        public int compareTo(Clash other) {
            return id - other.id;
        }

        public String toString() {
            return "c" + id;
        }
    }

    static Map<Integer, Long> memo = new HashMap<>();

    static long fibonacci(int n) {
        return n < 2 ? n : memo.computeIfAbsent(n, k -> fibonacci(k - 1) + fibonacci(k - 2));
    }

    public static void main(String[] args) {
        String[] words = "the quick brown fox jumps over the lazy dog and the cat naps by a warm red brick wall".split(" ");
        Map<String, Integer> put = new HashMap<>(), merged = new HashMap<>(), roomy = new HashMap<>(100);
        Map<String, Integer> old = new Hashtable<>();
        for (String word : words) {
            put.put(word, put.getOrDefault(word, 0) + 1);
            merged.merge(word, 1, Integer::sum);
            roomy.compute(word, (key, count) -> count == null ? 1 : count + 1);
            old.put(word, word.length());
        }
        System.out.println(put + "\n" + merged + "\n" + roomy + "\n" + new HashMap<>(roomy) + "\n" + old);
        System.out.println(put.equals(merged) + " " + put.hashCode() + " " + new HashSet<>(Arrays.asList(words)));
        put.values().removeIf(count -> count > 1);
        put.keySet().retainAll(List.of("fox", "dog", "the"));
        put.put(null, null);
        put.forEach((key, count) -> System.out.println(key + " " + count));

        // Long chains change their order, and change it again as they split and shrink.
        Set<Integer> multiples = new HashSet<>();
        Set<Clash> clashes = new HashSet<>();
        Set<Double> reals = new HashSet<>();
        for (int i = 0; i < 60; i++) {
            multiples.add(i * 37 % 61 * 64);
            clashes.add(new Clash(i * 7 % 60));
            reals.add(i / 2.0);
        }
        System.out.println(multiples + "\n" + clashes + "\n" + reals);
        for (int i = 0; i < 60; i += 3) clashes.remove(new Clash(i));
        clashes.removeIf(clash -> clash.id() % 5 == 0);
        System.out.println(clashes);

        Map<String, Integer> recent = new LinkedHashMap<>(4, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 4;
            }
        };
        for (String word : words) {
            recent.put(word, word.length());
            recent.get("fox");
        }
        LinkedHashSet<String> inOrder = new LinkedHashSet<>(Arrays.asList(words));
        inOrder.addFirst("wall");
        System.out.println(recent + " " + inOrder + " " + inOrder.reversed().getFirst());

        try {
            for (String word : merged.keySet()) merged.remove(word);
        } catch (ConcurrentModificationException e) {
            System.out.println(e + " " + merged.size());
        }
        try {
            System.out.println(fibonacci(10));
        } catch (ConcurrentModificationException e) {
            System.out.println(e + " " + memo);
        }
    }
}
