import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class StreamCollectors {
    enum Table { DICE, CARDS, WHEEL }

    record Bet(String player, Table table, int chips, double odds, List<String> tags) {}

    static final List<Bet> BETS = List.of(
        new Bet("Ada", Table.DICE, 30, 0.1, List.of("a", "b")), new Bet("Bo", Table.CARDS, 5, 0.2, List.of()),
        new Bet("Ada", Table.CARDS, 12, 0.3, List.of("b")), new Bet("Cyrus", Table.DICE, 12, 1e-9, List.of("c")));

    static Stream<Bet> bets() { return BETS.stream(); }

    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    static <T extends Comparable<? super T>> List<T> top(Collection<? extends T> all) {
        return all.stream().sorted(Comparator.reverseOrder()).limit(2).collect(toList());
    }

    public static void main(String[] args) {
        var byTable = bets().collect(groupingBy(Bet::table, TreeMap::new, mapping(bet -> bet.player(), toList())));
        show(byTable, byTable.firstEntry().getValue().get(0).length());
        Map<String, Map<Integer, Long>> nested = bets().collect(groupingBy(Bet::player, groupingBy(Bet::chips, counting())));
        show(nested, bets().collect(partitioningBy(bet -> bet.chips() > 10, summingInt(Bet::chips))));
        show(bets().collect(groupingBy(Bet::table, () -> new EnumMap<>(Table.class), averagingDouble(Bet::odds))));
        show(bets().collect(toMap(Bet::player, Bet::chips, Integer::sum, LinkedHashMap::new)).firstEntry().getValue() + 1);
        show(bets().collect(toMap(Bet::player, Function.identity(), BinaryOperator.maxBy(Comparator.comparing(Bet::chips)))).keySet());
        Map<String, Integer> best = bets().collect(groupingBy(Bet::player,
            collectingAndThen(maxBy(Comparator.comparingInt(Bet::chips)), found -> found.get().chips())));
        best.entrySet().stream().sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
            .forEach(entry -> show(entry.getKey(), entry.getValue()));
        show(best.entrySet().stream().sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new)));
        show(best.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey).orElse("none").length());
        List<Bet> unique = bets().collect(collectingAndThen(
            toCollection(() -> new TreeSet<>(Comparator.comparing(Bet::player))), ArrayList::new));
        show(unique.size(), top(List.of(3, 9, 4)), bets().map(Bet::player).collect(joining(", ", "<", ">")));
        show(bets().collect(summarizingInt(Bet::chips)), bets().collect(summarizingDouble(Bet::odds)), bets().collect(summarizingLong(Bet::chips)));
        show(bets().collect(teeing(counting(), summingDouble(Bet::odds), (count, sum) -> sum / count)), "each");
        show(bets().collect(groupingBy(Bet::player, flatMapping(bet -> bet.tags().stream(), toSet()))));
        show(bets().collect(groupingBy(Bet::player, filtering(bet -> bet.chips() > 20, reducing(0, Bet::chips, Integer::sum)))));
        show(bets().map(Bet::chips).collect(reducing((a, b) -> a * b)), bets().map(Bet::tags).flatMap(List::stream).collect(toCollection(TreeSet::new)).first().length());
        show(bets().flatMap(bet -> { if (bet.chips() < 20) return Stream.empty(); return Stream.of(bet.player()); }).map(name -> name.length()).toList());
        show(bets().flatMap(bet -> bet.chips() < 20 ? Stream.empty() : Stream.of(bet.player(), "x")).map(String::toUpperCase).toList());
        List<String> names = bets().map(Bet::player).collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
        show(names, names.stream().collect(StringBuilder::new, StringBuilder::append, StringBuilder::append).reverse());
        show(names.stream().collect(Collector.of(() -> new StringJoiner("|"), (joiner, name) -> joiner.add(name), StringJoiner::merge, StringJoiner::toString)));
        show("mississippi".chars().mapToObj(unit -> (char) unit).collect(groupingBy(Function.identity(), counting())));
        show(IntStream.range(0, 40).boxed().collect(groupingBy(n -> n * 16 % 208, counting())), IntStream.range(0, 14).boxed().collect(toMap(n -> n * 8, n -> n)));
        System.out.println(names.stream().collect(toCollection(() -> new TreeSet<>())));
        System.out.println(names.stream().collect(() -> new ArrayList<>(), (all, name) -> all.add(name), (a, b) -> {}));
        long count = names.stream().collect(counting());
        int letters = names.stream().reduce(0, (sum, name) -> sum + name.length(), Integer::sum);
        show(count, letters, names.stream().collect(collectingAndThen(toList(), Collections::unmodifiableList)).get(0).length());
        show((Object[]) names.stream().distinct().toArray(String[]::new));
        show(Stream.of(Optional.of(1), Optional.<Integer>empty()).flatMap(Optional::stream).mapToInt(Integer::intValue).sum());
        show(Stream.of(1, 2).<String>mapMulti((n, out) -> { out.accept("a" + n); out.accept("b"); }).toList(), Stream.builder().add(1).add("x").build().toList());
        show(Arrays.stream(new int[][] {{1, 2}, {3}}).flatMapToInt(Arrays::stream).mapToObj(String::valueOf).collect(joining()));
        show(Stream.iterate(new int[] {0, 1}, pair -> new int[] {pair[1], pair[0] + pair[1]}).limit(8).map(pair -> pair[0]).toList());
        show(Stream.of(1, 2.5).mapToDouble(Number::doubleValue).sum(), Stream.of("1", "2").map(Integer::parseInt).reduce(Math::max).get() + 1);
    }
}
