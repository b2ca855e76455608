import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.regex.Pattern;
import java.util.stream.*;

public class StreamOrder {
    static class Rolls extends ArrayList<Integer> {
        @Override
        public Stream<Integer> stream() { return Stream.of(6); }
    }

    static void note(Object value) { System.out.print(value + " "); }

    static void show(Supplier<Object> result) {
        try {
            System.out.println("= " + result.get());
        } catch (RuntimeException failure) {
            System.out.println("! " + failure);
        }
    }

    static Stream<Integer> seen(Integer... values) { return Stream.of(values).peek(StreamOrder::note); }

    public static void main(String[] args) {
        show(() -> seen(3, 1, 2).filter(n -> n != 1).map(n -> n * 10).peek(StreamOrder::note).toList());
        show(() -> seen(3, 1, 2).sorted().peek(StreamOrder::note).findFirst());
        show(() -> seen(3, 1, 2).sorted().limit(0).toList() + " " + seen(1, 2).limit(0).toList());
        show(() -> seen(3, 1, 2).map(n -> n + 1).sorted().skip(1).limit(5).count() + " " + seen(1, 1).distinct().count());
        show(() -> seen(1, 2, 3).flatMap(n -> seen(n * 10, n * 10 + 1)).limit(3).toList());
        show(() -> seen(1, 2, 3).limit(2).flatMap(n -> seen(n, n).onClose(() -> note("closed"))).toList());
        show(() -> seen(1, 2, 5, 1).takeWhile(n -> n < 3).toList() + " " + seen(1, 5, 1).dropWhile(n -> n < 3).toList());
        show(() -> seen(1, 2, 3).anyMatch(n -> n == 2) + " " + seen(1, 2).allMatch(n -> n > 1) + " " + seen().noneMatch(n -> true));
        show(() -> IntStream.range(0, 3).peek(StreamOrder::note).boxed().sorted().peek(StreamOrder::note).toList());
        show(() -> new TreeSet<>(List.of(2, 1)).stream().peek(StreamOrder::note).sorted().distinct().findFirst());
        show(() -> seen(4, 2, 3, 1).sorted((a, b) -> { note(a + "?" + b); return a - b; }).toList());
        show(() -> seen(4, 2, 4).max((a, b) -> { note(a + "?" + b); return a - b; }));
        show(() -> Stream.iterate(1, n -> { note("next"); return n * 2; }).skip(1).limit(2).toList());
        show(() -> IntStream.iterate(1, n -> n < 20, n -> n * 3).summaryStatistics());
        show(() -> Stream.concat(seen(1, 2), seen(3)).count() + " " + Stream.concat(seen(1, 2).flatMap(n -> seen(n, n)), seen(3)).findFirst());
        show(() -> Stream.concat(seen(1, 2).flatMap(n -> seen(n, n)), seen(3)).peek(n -> note("out")).toList());
        show(() -> {
            Iterator<Integer> cursor = seen(1, 2, 3).filter(n -> n != 2).iterator();
            note("made");
            note(cursor.next() + ":" + cursor.hasNext() + cursor.next() + cursor.hasNext());
            return cursor.next();
        });
        show(() -> { Stream<Integer> once = seen(1); once.count(); return once.count(); });
        show(() -> { IntStream once = IntStream.of(1); once.map(n -> n); return once.sum(); });
        show(() -> { try (var closing = seen(1).onClose(() -> note("a")).onClose(() -> note("b"))) { return closing.toList(); } });
        show(() -> { List<Integer> list = new ArrayList<>(List.of(1)); var late = list.stream(); list.add(2); return late.toList(); });
        show(() -> { List<Integer> list = new ArrayList<>(List.of(1, 2, 3)); list.stream().peek(StreamOrder::note).forEach(list::remove); return list; });
        show(() -> { List<Integer> list = new ArrayList<>(List.of(1, 2)); return list.stream().peek(list::add).findFirst(); });
        show(() -> { Collection<Integer> rolls = new Rolls(); return rolls.stream().toList(); });
        show(() -> seen(1).limit(-1));
        show(() -> seen(1, null).toList().contains(null) + " " + seen(1).toList().add(2));
        show(() -> seen(1).toList().get(1));
        show(() -> seen(null, 1).findFirst());
        show(() -> seen(1, 3).collect(Collectors.toMap(n -> n % 2, n -> n)));
        show(() -> seen(1).collect(Collectors.groupingBy(n -> null)));
        show(() -> Arrays.stream(new int[3], 2, 1));
        show(() -> Arrays.stream(new long[3], 1, 4));
        show(() -> IntStream.empty().max().getAsInt());
        show(() -> IntStream.empty().average() + " " + LongStream.rangeClosed(1, 20).reduce((a, b) -> a * b) + IntStream.of(7).min());
        show(() -> DoubleStream.generate(() -> 0.1).limit(10).sum() + " " + DoubleStream.of(1e308, 1e308, 1).sum() + DoubleStream.empty().summaryStatistics());
        show(() -> Arrays.toString(DoubleStream.of(0.0, Double.NaN, -0.0, 0.0).distinct().sorted().toArray()) + IntStream.of(1, 2).asDoubleStream().average());
        show(() -> new Random(4).ints(4, 1, 7).boxed().toList() + " " + new Random(4).doubles(2).sum() + new Random(4).longs(5, 9).limit(3).boxed().toList());
        show(() -> new Random(4).ints(3).peek(StreamOrder::note).count());
        show(() -> new Random(4).ints(-1));
        show(() -> "a\r\n\nb\n".lines().toList() + " " + "a😀".codePoints().boxed().toList() + new StringBuilder("ab").chars().sum());
        show(() -> new BufferedReader(new StringReader("x\ny")).lines().skip(1).toList() + " " + new Scanner("a b").tokens().count());
        show(() -> Pattern.compile(",").splitAsStream("a,,b,,").toList() + " " + Pattern.compile(",").splitAsStream("").count());
        show(() -> { var cursor = IntStream.range(5, 8).iterator(); return cursor.nextInt() + cursor.next(); });
    }
}
