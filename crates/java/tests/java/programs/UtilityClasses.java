import java.util.*;
import java.util.function.*;

public class UtilityClasses {
    static class Countdown extends AbstractList<Integer> {
        public Integer get(int index) {
            return size() - index;
        }

        public int size() {
            return 3;
        }
    }

    /** Its methods share their names with the library's own, which they must not override. */
    static class Tally extends HashMap<String, Integer> {
        void nodeAdded() {
            System.out.println("overridden");
        }
    }

    public static void main(String[] args) {
        int[] numbers = new int[7];
        Arrays.setAll(numbers, i -> i * i);
        Arrays.fill(numbers, 1, 6, -1);
        String[] longer = Arrays.copyOf(new String[] {"a", "b"}, 3);
        int[][] grid = {numbers, Arrays.copyOfRange(numbers, 5, 9), null};
        System.out.println(Arrays.deepToString(grid) + Arrays.toString(longer) + " " + Arrays.hashCode(numbers));
        System.out.println(Arrays.equals(numbers, numbers.clone()) + " " + Arrays.deepEquals(grid, grid.clone()));
        System.out.println(Objects.hash("a", 1, null) + " " + Objects.toString(null, "none") + " " + Objects.equals(null, "a"));
        try {
            Objects.requireNonNull(null, "name");
        } catch (NullPointerException e) {
            System.out.println(e);
        }

        Tally tally = new Tally();
        tally.put("a", 1);
        System.out.println(tally + " " + Arrays.asList(1).getClass());

        Optional<String> word = Optional.of("word");
        System.out.println(word.map(String::length) + " " + word.filter(String::isEmpty).orElse("other"));
        try {
            Optional.empty().get();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
        StringJoiner joiner = new StringJoiner("; ", "<", ">");
        System.out.println(joiner + " " + joiner.add("a").add("b"));

        Function<Integer, Integer> twice = n -> n * 2;
        Predicate<String> empty = String::isEmpty;
        BinaryOperator<String> longest = BinaryOperator.maxBy(Comparator.comparing(String::length));
        System.out.println(twice.andThen(n -> n + 1).apply(5) + " " + twice.<String>compose(String::length).apply("abc"));
        System.out.println(empty.negate().and(s -> s.length() < 3).test("ab") + " " + longest.apply("ab", "c"));

        List<Map.Entry<String, Integer>> entries = new ArrayList<>(Map.of("x", 2, "y", 1).entrySet());
        entries.add(new AbstractMap.SimpleEntry<>("z", 0));
        entries.sort(Map.Entry.comparingByValue());
        System.out.println(entries + " " + new Countdown() + " " + new Countdown().equals(List.of(3, 2, 1)));
    }
}
