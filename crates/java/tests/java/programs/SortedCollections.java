import java.util.*;

public class SortedCollections {
    enum Suit { CLUBS, DIAMONDS, HEARTS, SPADES }

    static class Plain {}

    public static void main(String[] args) {
        TreeMap<Integer, String> map = new TreeMap<>();
        for (int i = 0; i < 30; i++) map.put(i * 17 % 31 * 2, "v" + i);
        for (int i = 0; i < 60; i += 6) map.remove(i);
        System.out.println(map + " " + map.firstKey() + " " + map.lastEntry());
        System.out.println(map.floorKey(13) + " " + map.ceilingEntry(14) + " " + map.higherKey(14) + " " + map.lowerKey(2));
        NavigableMap<Integer, String> middle = map.subMap(10, true, 40, false).descendingMap();
        System.out.println(middle + " " + middle.size() + " " + middle.headMap(20) + " " + middle.pollFirstEntry());
        try {
            middle.put(40, "outside");
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
        map.entrySet().removeIf(entry -> entry.getKey() % 4 == 0);
        map.tailMap(40).clear();
        map.merge(2, "!", String::concat);
        map.computeIfAbsent(3, key -> "new");
        System.out.println(map + " " + map.descendingKeySet() + " " + map.values());

        TreeSet<String> words = new TreeSet<>(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
        Collections.addAll(words, "pear", "fig", "plum", "apple", "kiwi", "fig");
        System.out.println(words + " " + words.headSet("pear") + " " + words.higher("kiwi") + " " + words.pollFirst());
        System.out.println(new TreeSet<>(words).last() + " " + words.reversed());
        try {
            new TreeSet<Plain>().add(new Plain());
        } catch (ClassCastException e) {
            System.out.println("not comparable");
        }
        try {
            new TreeSet<String>().first();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }

        Map<Suit, Integer> counts = new EnumMap<>(Suit.class);
        counts.put(Suit.SPADES, 1);
        counts.merge(Suit.CLUBS, 2, Integer::sum);
        EnumSet<Suit> red = EnumSet.of(Suit.HEARTS, Suit.DIAMONDS);
        System.out.println(counts + " " + counts.get(Suit.HEARTS) + " " + red + " " + red.contains(Suit.CLUBS));
    }
}
