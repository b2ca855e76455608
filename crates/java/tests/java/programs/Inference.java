import java.util.*;
import java.util.function.*;
import static java.lang.Math.*;
import static java.util.Comparator.comparing;

public class Inference {
    record Pair<A, B>(A first, B second) {
        <C> Pair<A, C> with(Function<? super B, ? extends C> change) { return new Pair<>(first, change.apply(second)); }
    }
    record Player(String name, int chips) {}

    static class Graph<V> {
        class Tree { V root; List<V> order = new ArrayList<>(); }
        class Edge<W> { V from; W weight; Edge(V from, W weight) { this.from = from; this.weight = weight; } }
        Tree search(V start) { Tree tree = new Tree(); tree.root = start; return tree; }
        Edge<Double> edge(V from) { return new Edge<>(from, 1.5); }
    }
    static class Roads extends Graph<String> {
        int rootLength() { Tree tree = search("York"); return tree.root.length(); }
    }
    static class Grid<E> {
        @SuppressWarnings("unchecked") E[] cells() { return (E[]) new Object[2]; }
    }
    static class Old implements Comparable {
        int n; Old(int n) { this.n = n; }
        public int compareTo(Object other) { return n - ((Old) other).n; }
        public String toString() { return "old" + n; }
    }
    static abstract class Builder<T extends Builder<T>> { String text = ""; abstract T self(); T add(String more) { text += more; return self(); } }
    static class Loud extends Builder<Loud> { Loud self() { return this; } Loud shout() { return add("!"); } }
    interface Visitor<R> { R number(int n); R sum(Node left, Node right); }
    interface Node { <R> R accept(Visitor<R> visitor); }
    interface Attempt<T, X extends Exception> { T get() throws X; }

    static <T extends Comparable<? super T>> T largest(Collection<? extends T> all) {
        T best = null;
        for (T one : all) if (best == null || one.compareTo(best) > 0) best = one;
        return best;
    }
    static <T, R> List<R> map(List<T> list, Function<T, R> f) { List<R> out = new ArrayList<>(); for (T t : list) out.add(f.apply(t)); return out; }
    static <T, A> A fold(List<T> list, A start, BiFunction<A, T, A> f) { for (T t : list) start = f.apply(start, t); return start; }
    static <T> T same(T value) { return value; }
    static <T> T either(T one, T other) { return one; }
    static <T> void copy(List<? super T> to, List<? extends T> from) { for (T t : from) to.add(t); }
    static <T> void swap(List<T> list) { list.set(0, list.set(1, list.get(0))); }
    static <T extends Number & Comparable<T>> double half(T n) { return n.compareTo(n) + n.doubleValue() / 2; }
    static <T, X extends Exception> T attempt(Attempt<T, X> a) throws X { return a.get(); }
    static <A, B, C> Function<A, C> then(Function<A, B> f, Function<B, C> g) { return a -> g.apply(f.apply(a)); }
    static double total(List<? extends Number> numbers) { double sum = 0; for (var n : numbers) sum += n.doubleValue(); return sum; }
    static int count(Object[] all) { return all.length; }
    static String run(Runnable r) { r.run(); return "ran"; }
    static String run(Supplier<String> s) { return s.get(); }

    public static void main(String[] args) {
        List<Player> players = new ArrayList<>(List.of(new Player("Bo", 5), new Player("Al", 5), new Player("Cy", 1)));
        players.sort(comparing(Player::chips).thenComparing(Player::name));
        System.out.println(players);
        players.sort(Comparator.comparingInt(Player::chips).reversed().thenComparing(p -> p.name(), Comparator.reverseOrder()));
        System.out.println(players);
        Collections.sort(players, Comparator.comparing(p -> p.name().length()));
        players.sort(Comparator.<Player, String>comparing(p -> p.name()).thenComparing((a, b) -> a.chips - b.chips));
        System.out.println(Collections.max(players, comparing(Player::name)).name());

        Map<String, List<Integer>> groups = new TreeMap<>(Comparator.reverseOrder());
        for (Player p : players) groups.computeIfAbsent(p.name(), k -> new ArrayList<>()).add(p.chips());
        Map<String, Integer> counts = new HashMap<>();
        for (String w : "a b a".split(" ")) counts.merge(w, 1, Integer::sum);
        List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
        entries.sort(Map.Entry.<String, Integer>comparingByValue().reversed());
        entries.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
        entries.sort(comparing(Map.Entry::getKey));
        System.out.println(groups + " " + entries + " " + groups.getOrDefault("x", new ArrayList<>()).size());

        System.out.println(map(map(List.of("a", "bb"), String::length), n -> n * 1.5));
        System.out.println(map(List.of("1", "2"), Integer::parseInt).get(1) + 1);
        System.out.println(map(List.of(1, 2), String::valueOf).get(0).length());
        int sum = fold(List.of(1, 2, 3), 0, (a, b) -> a + b);
        long wide = same(3);
        double root = sqrt(same(16)) + max(same(1), 2.5) + PI;
        System.out.println(sum + " " + wide + " " + root + " " + either(1, 2.5) + " " + either("a", 1) + " " + half(5));
        System.out.println(fold(players, new StringBuilder(), (text, p) -> text.append(p.name())).reverse());
        List<Number> numbers = new ArrayList<>(Arrays.asList(1, 2.5));
        copy(numbers, List.of(7L));
        List<?> unknown = numbers;
        swap(unknown);
        System.out.println(numbers + " " + total(numbers) + " " + largest(Set.of("x", "y")) + " " + total(List.of()));
        List<List<Integer>> nested = new ArrayList<>(Arrays.asList(Arrays.asList(1), new ArrayList<>(), Collections.emptyList()));
        List<String> chosen = args.length > 0 ? new ArrayList<>() : Collections.singletonList("one");
        System.out.println(nested + " " + chosen + " " + new Pair<>("a", 2).with(n -> n + 0.5).second().intValue());
        System.out.println(then((String s) -> s.length(), n -> n * 2).apply("abc") + attempt(() -> 1));
        Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
        Function<Integer, Integer> twice = x -> x * 2;
        System.out.println(add.apply(1).andThen(twice).compose((String s) -> s.length()).apply("abcd"));
        Supplier<List<String>> fresh = ArrayList::new;
        IntFunction<int[]> row = int[]::new;
        BiFunction<String, Integer, Player> make = Player::new;
        System.out.println(fresh.get() + " " + row.apply(2).length + " " + make.apply("Di", 2));
        System.out.println(Optional.of("x").map(s -> s + s).flatMap(s -> Optional.of(s.length())).orElseGet(() -> 0) + 1);
        System.out.println(Optional.of(1).orElseThrow(() -> new IllegalStateException("none")) + Optional.of(2).orElseThrow(IllegalStateException::new));
        System.out.println(run(() -> "got") + run(() -> { System.out.print(""); }));
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> b[0] - a[0]);
        queue.add(new int[] {1}); queue.add(new int[] {4});
        PriorityQueue<Player> line = new PriorityQueue<>(5, Comparator.comparingInt(p -> -p.chips));
        line.addAll(players);
        System.out.println(queue.peek()[0] + " " + line.peek().chips + " " + players.toArray(new Player[0])[0].name);

        Graph<String> graph = new Roads();
        Graph<String>.Tree tree = graph.search("Leeds");
        Graph<String>.Edge<Double> edge = graph.edge("Hull");
        System.out.println(tree.root.length() + edge.from.length() + edge.weight + new Roads().rootLength());
        System.out.println(count(new Grid<String>().cells()) + new Loud().add("a").shout().text);
        List<Old> old = new ArrayList<>(List.of(new Old(2), new Old(1)));
        Collections.sort(old);
        List raw = old;
        Collections.reverse(raw);
        for (Object o : raw) System.out.print(o);
        Node one = new Node() { public <R> R accept(Visitor<R> v) { return v.number(1); } };
        System.out.println(one.accept(new Visitor<Integer>() {
            public Integer number(int n) { return n + 1; }
            public Integer sum(Node l, Node r) { return l.accept(this) + r.accept(this); }
        }) * 2);
        Comparator<String> byLength = new Comparator<>() { public int compare(String a, String b) { return a.length() - b.length(); } };
        var counter = new Object() { int hits; };
        List.of("a", "b").forEach(s -> counter.hits += byLength.compare(s, ""));
        Object boxed = 3;
        System.out.println(counter.hits + " " + (boxed == (Integer) 3) + " " + ((int) boxed + 1));
    }
}
