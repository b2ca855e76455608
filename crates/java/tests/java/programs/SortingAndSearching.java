import java.util.*;

public class SortingAndSearching {
    record Player(String name, int score) {}

    static int comparisons;

    public static void main(String[] args) {
        List<Player> players = new ArrayList<>(List.of(
                new Player("Di", 3), new Player("Al", 5), new Player("Cy", 3), new Player("Bo", 5)));
        players.sort(Comparator.comparingInt(Player::score).reversed());
        System.out.println(players);
        players.sort(Comparator.comparing(Player::score).thenComparing(Player::name));
        System.out.println(players + " " + Collections.max(players, Comparator.comparing(Player::score)));
        List<String> gaps = Arrays.asList("b", null, "a");
        gaps.sort(Comparator.nullsLast(Comparator.naturalOrder()));
        System.out.println(gaps);

        // A comparator that never says "equal", or that rounds, makes the algorithm visible.
        Random random = new Random(7);
        for (int size : new int[] {10, 31, 100, 700}) {
            List<Integer> numbers = new ArrayList<>();
            for (int i = 0; i < size; i++) numbers.add(i % 90 * 3 + random.nextInt(30));
            List<Integer> rounded = new ArrayList<>(numbers);
            try {
                rounded.sort((a, b) -> (a - b) / 8);
                numbers.sort((a, b) -> {
                    comparisons++;
                    return a / 10 > b / 10 ? 1 : -1;
                });
            } catch (IllegalArgumentException e) {
                System.out.println(e);
                numbers.clear();
            }
            System.out.println(comparisons + " " + numbers.hashCode() + " " + rounded.hashCode());
        }

        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 12; i++) deck.add(i / 2);
        System.out.println(Collections.binarySearch(deck, 3) + " " + Collections.binarySearch(deck, 9));
        Collections.shuffle(deck, new Random(42));
        System.out.println(deck + " " + Collections.frequency(deck, 2) + " " + Collections.min(deck));
        Collections.rotate(deck, -2);
        Collections.swap(deck, 0, 11);
        Collections.reverse(deck);
        System.out.println(deck + " " + Collections.nCopies(3, "ab"));

        int[] ints = {5, -1, Integer.MIN_VALUE, 9, 5, 0};
        long[] longs = {1L << 40, -3, 2};
        double[] doubles = {0.0, 0.0 / 0, -0.0, -2.5, 1e9, -1 / 0.0, -1};
        float[] floats = {2f, Float.NaN, -1f, -0f};
        char[] chars = "s\uffffort".toCharArray();
        byte[] bytes = {3, -128, 127};
        short[] shorts = {3, -300, 0};
        Arrays.sort(ints, 1, 5);
        Arrays.sort(longs);
        Arrays.sort(doubles);
        Arrays.sort(floats);
        Arrays.sort(chars);
        Arrays.sort(bytes);
        Arrays.sort(shorts);
        System.out.println(Arrays.toString(ints) + Arrays.toString(longs) + Arrays.toString(doubles));
        System.out.println(Arrays.toString(floats) + new String(chars, 0, 4) + Arrays.toString(bytes) + Arrays.toString(shorts));
        System.out.println(Arrays.binarySearch(doubles, 0.0) + " " + Arrays.binarySearch(longs, 0));
        try {
            Arrays.sort(ints, 2, 9);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e);
        }
    }
}
