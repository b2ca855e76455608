import java.lang.annotation.*;
import java.util.*;
import java.util.function.Function;

public class AnnotatedTypes {
    @Target({ElementType.TYPE_USE, ElementType.TYPE_PARAMETER})
    @interface Sure {}

    static class Cache<@Sure K, V> {
        final Function<K, V> work;

        Cache(Function<K, V> work) {
            this.work = work;
        }

        Cache<K, V> same() {
            return this;
        }
    }

    static long twice(long number) {
        return 2 * number;
    }

    static String @Sure [] @Sure [] grid(List<@Sure ? extends @Sure String> rows, int @Sure ... sizes) {
        String @Sure [] first = {rows.get(0).repeat(sizes.length)};
        return new String[][] {first};
    }

    public static void main(String @Sure [] args) {
        Map<@Sure String, @Sure Integer> counts = new @Sure HashMap<>();
        System.out.println(grid(List.of("a"), 1, 2)[0][0] + counts);
        // Only the method says what the cache takes.
        Cache<Long, Long> cache = new Cache<>(AnnotatedTypes::twice).same();
        System.out.println(cache.work.apply(21L));
    }
}
