import java.io.*;
import java.util.*;

public class LibrarySubclasses {
    static class Loaded extends Random {
        private int turn;

        @Override protected int next(int bits) { return ++turn * 7; }
    }

    static class Stubborn extends Random {
        @Override public void setSeed(long seed) {}
    }

    static class Ring<T> extends ArrayList<T> {
        @Override public T get(int index) { return super.get(index % size()); }
        @Override public T remove(int index) { throw new UnsupportedOperationException("It stays."); }
    }

    static class Squares extends AbstractList<Integer> {
        public Integer get(int index) { System.out.print("get "); return Objects.checkIndex(index, 4) * index; }
        public int size() { System.out.print("size "); return 4; }
    }

    record Stars(int length) implements CharSequence {
        public char charAt(int index) { return '*'; }
        public CharSequence subSequence(int start, int end) { return new Stars(end - start); }
    }

    public static void main(String[] args) {
        Random loaded = new Loaded();
        System.out.println(loaded.nextInt(37) + " " + loaded.nextInt(2, 9) + " " + loaded.nextBoolean());
        System.out.println(loaded.nextLong() + " " + loaded.nextDouble() + " " + loaded.nextFloat());
        System.out.println(new Stubborn().nextInt(100) + " " + new Stubborn().nextInt());
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4));
        Collections.shuffle(cards, new Random() { @Override public int nextInt(int bound) { return 0; } });
        System.out.println(cards + " " + new Random() { public int nextInt() { return 10; } }.nextInt(1, 7));

        Ring<String> ring = new Ring<>();
        Collections.addAll(ring, "a", "b", "c");
        System.out.println(ring.get(4) + ring.removeLast() + ring.removeFirst() + ring);
        System.out.println(new Squares().subList(1, 3));

        Map<String, Integer> counted = new TreeMap<>() {
            @Override public Integer put(String key, Integer value) { return super.put(key, value + 100); }
        };
        counted.put("put", 1);
        counted.merge("merge", 1, Integer::sum);
        counted.putIfAbsent("absent", 1);
        System.out.println(counted);

        Map<String, Integer> guarded = new HashMap<>(counted) {
            @Override public Integer remove(Object key) { return null; }
        };
        System.out.println(guarded.keySet().remove("put") + " " + guarded);

        List<Integer> noisy = new LinkedList<>(cards) {
            @Override public Integer set(int index, Integer card) { System.out.print(index); return super.set(index, card); }
        };
        Collections.reverse(noisy);
        System.out.println(noisy);

        Stars stars = new Stars(2);
        System.out.println(new StringBuilder(stars).append(stars).insert(0, stars).append(stars, 0, 1));
        System.out.println("**".contentEquals(stars) + String.join("-", stars, stars));

        PrintStream loud = new PrintStream(System.out) {
            @Override public void print(String text) { super.print(text.toUpperCase()); }
            @Override public void println(String text) { super.println("> " + text); }
        };
        loud.println("quiet");
        loud.println('c');
        loud.println(List.of("object"));
        loud.println();
    }
}
