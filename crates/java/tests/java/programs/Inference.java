import java.util.*;
import java.util.function.*;

public class Inference {
    interface Gatherer<T, A, R> {}

    interface Task<V> { V call() throws Exception; }

    static <T> Gatherer<T, ?, List<T>> listing() { return null; }
    static <T, K> Gatherer<T, ?, Map<K, List<T>>> grouping(Function<? super T, ? extends K> key) { return null; }
    static <R, A> R gather(Gatherer<? super String, A, R> gatherer) { return null; }
    static <T> List<? extends T> some(T element) { return List.of(element); }
    static <T> int use(Function<T, Integer> function, Supplier<T> supplier) { return function.apply(supplier.get()); }
    static <A, B, C> C chain(Function<B, C> last, Function<A, B> first, A start) { return last.apply(first.apply(start)); }

    static String result(ToIntFunction<String> function) { return "int"; }
    static String result(Function<String, String> function) { return "text"; }
    static String supply(IntSupplier supplier) { return "int"; }
    static String supply(LongSupplier supplier) { return "long"; }
    static String supply(Supplier<Integer> supplier) { return "box"; }
    static String submit(Runnable task) { return "run"; }
    static <V> String submit(Task<V> task) { return "call"; }
    static String shape(Consumer<String> action) { return "void"; }
    static String shape(Function<String, Integer> function) { return "value"; }
    static void nothing() {}
    static Integer boxed() { return 1; }

    public static void main(String[] args) {
        List<String> list = gather(listing());
        Map<Integer, List<String>> groups = gather(grouping(word -> word.length()));
        List<? extends Number> numbers = some(1);
        var words = some("abc");
        System.out.println(list + " " + groups + " " + numbers + words.get(0).length() + some("ab").get(0).length());
        System.out.println(use(word -> word.length(), () -> "abc"));
        System.out.println(chain(text -> text.length(), number -> "x".repeat(number), 4) + 1);
        System.out.println(result(String::length) + result(String::trim) + result((String word) -> word.length()));
        System.out.println(supply(() -> 1) + supply(() -> 1L) + supply(() -> boxed()) + supply(Inference::boxed));
        System.out.println(submit(() -> nothing()) + submit(() -> boxed()) + submit(() -> { return 1; }));
        System.out.println(submit(() -> { throw new IllegalStateException(); }) + submit(Inference::nothing));
        System.out.println(shape(word -> { if (word.isEmpty()) nothing(); }));
        System.out.println(shape(word -> { if (word.isEmpty()) { return 1; } else { return 2; } }));
        System.out.println(shape(word -> { for (int i = 0; i < 2; i++) nothing(); }));
        List<String> names = new ArrayList<>(List.of("Al", "Cy", "Bea"));
        names.sort(Comparator.comparing(String::length).reversed().thenComparing(Comparator.reverseOrder()));
        System.out.println(names);
        names.sort(Comparator.comparing((String name) -> name.charAt(1)).thenComparing(name -> name));
        System.out.println(names);
    }
}
