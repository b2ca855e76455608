import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.*;

public class LambdaForms {
    record Player(String name, int chips) {}

    interface Risky<T> {
        T get() throws Exception;
    }

    private int presses;
    private final Runnable press = () -> this.presses++;
    static IntUnaryOperator factorial = n -> n < 2 ? 1 : n * LambdaForms.factorial.applyAsInt(n - 1);

    static <A, B> List<B> map(List<A> items, Function<? super A, ? extends B> change) {
        List<B> changed = new ArrayList<>();
        items.forEach(item -> changed.add(change.apply(item)));
        return changed;
    }

    static String run(Runnable action) { return "Runnable"; }
    static String run(Supplier<?> action) { return "Supplier"; }

    public static void main(String[] args) throws Exception {
        LambdaForms button = new LambdaForms();
        button.press.run();
        System.out.println(button.presses + " " + factorial.applyAsInt(5));

        List<IntSupplier> later = new ArrayList<>();
        for (int each : new int[] {1, 2, 3}) later.add(() -> each * each);
        System.out.println(map(later, IntSupplier::getAsInt));
        Function<Integer, Function<Double, Double>> curried = a -> b -> a + b;
        BinaryOperator<Long> typed = (Long a, Long b) -> { return a * b; };
        BiPredicate<String, String> inferred = (var a, var _) -> a.isEmpty();
        System.out.println(curried.apply(1).andThen(x -> "=" + x).apply(0.5) + " " + typed.apply(2L, 3L) + " " + inferred.negate().test("", ""));
        System.out.println(run(() -> {}) + " " + run(() -> 1) + " " + run(() -> { return "a".length(); }));

        String word = "bound";
        Supplier<String> bound = word::toUpperCase;
        word = "changed";
        Function<String, Integer> parse = Integer::parseInt;
        ToDoubleFunction<String> widened = String::length;
        BiFunction<String, Integer, Player> make = Player::new;
        IntFunction<String[]> array = String[]::new;
        Supplier<List<String>> fresh = ArrayList::new;
        BiFunction<String, Object, String> format = String::format;
        System.out.println(bound.get() + " " + (parse.apply("41") + 1) + " " + widened.applyAsDouble(word) + " "
                + array.apply(2).length + " " + fresh.get() + " " + format.apply("<%s>", 1));

        List<Player> players = map(List.of("Cy", "Ada", "Bo"), name -> make.apply(name, name.length()));
        players.sort(Comparator.comparingInt(Player::chips).reversed().thenComparing(player -> player.name()));
        System.out.println(map(players, Player::name) + " " + (map(players, Player::chips).get(0) + 1));
        Map<Integer, List<String>> byChips = new HashMap<>();
        for (Player player : players) byChips.computeIfAbsent(player.chips(), chips -> new ArrayList<>()).add(player.name());
        byChips.forEach((chips, names) -> System.out.println(chips + " " + names));

        Object cast = (Risky<String>) () -> { throw new Exception("from a lambda"); };
        try {
            ((Risky<?>) cast).get();
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
        try {
            String nothing = null;
            Supplier<Integer> never = nothing::length;
        } catch (NullPointerException e) {
            System.out.println("a receiver is checked at once");
        }
    }
}
