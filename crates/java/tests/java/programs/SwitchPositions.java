import java.util.*;
import java.util.function.*;

public class SwitchPositions {
    static String kind(Object value) { return value.getClass().getSimpleName() + " " + value; }
    static String pick(int value) { return "int"; }
    static String pick(long value) { return "long"; }
    static String pick(double value) { return "double"; }
    static String pick(Object value) { return "Object " + value; }
    static String all(Object... values) { return Arrays.toString(values); }
    static <T> T same(T value) { return value; }
    static int apply(IntUnaryOperator operator) { return operator.applyAsInt(5); }
    static int count(List<String> words) { return words.size(); }
    static Object returned(int n) { return switch (n) { case 0 -> 1; default -> 2.5; }; }

    record Box(Object held) {}

    public static void main(String[] args) {
        for (int i = 0; i < 2; i++) {
            int n = i;
            Integer boxed = 7;
            System.out.println(kind(switch (n) { case 0 -> 1; default -> 2.5; }));
            System.out.println(kind((switch (n) { case 0: yield 'a'; default: yield 98; })));
            System.out.println(kind(switch (n) { case 0 -> { if (n > 5) yield 1f; yield 2L; } default -> boxed; }));
            System.out.println(kind(switch (n) { case 0 -> switch (n) { case 0 -> 1; default -> 2L; }; default -> 3f; }));
            System.out.println(kind(switch (n) { case 0 -> n > 0 ? 1 : 2.0; default -> 3; }));
            System.out.println(switch (n) { case 0 -> 1; default -> 2.5; });
            System.out.println(switch (n) { case 0 -> 'a'; default -> 98; });
            System.out.println(pick(switch (n) { case 0 -> 1; default -> 2L; }));
            System.out.println(kind(n < 5 ? switch (n) { case 0 -> 'a'; default -> 2.5; } : false));
            System.out.println(pick(switch (n) { case 0 -> 1; default -> "two"; }));
            System.out.println(all(switch (n) { case 0 -> 1; default -> 2.5; }, 3));
            System.out.println(kind(same(switch (n) { case 0 -> 1; default -> 2.5; })));
            System.out.println(new Box(switch (n) { case 0 -> 1; default -> 2.5; }));
            System.out.printf("%s%n", switch (n) { case 0 -> 1; default -> 2.5; });
            System.out.println(apply(switch (n) { case 0 -> x -> x + n; default -> Math::negateExact; }));
            System.out.println(count(switch (n) { case 0 -> new ArrayList<>(); default -> List.of("a"); }));
            System.out.println(kind(n < 5 ? switch (n) { case 0 -> 1; default -> 2.5; } : "text"));
            System.out.println(kind(n < 5 ? switch (n) { case 0 -> 1; default -> 2.5; } : 3));
            System.out.println(kind((Object) switch (n) { case 0 -> 1; default -> 2.5; }));
            System.out.println("joined " + switch (n) { case 0 -> 1; default -> 2.5; });
            char letter = 'q';
            byte tiny = 1;
            short small = 2;
            System.out.println("" + switch (n) { case 0 -> 98; case 1 -> letter; default -> letter; });
            System.out.println("" + switch (n) { case 0 -> 98; case 1 -> 99; default -> 'z'; });
            System.out.println("" + switch (n) { case 0 -> 98; case 1 -> letter; default -> 'z'; });
            System.out.println("" + switch (n) { case 0 -> 98; case 1 -> 'y'; default -> 'z'; });
            System.out.println(kind((Object) switch (n) { case 0 -> 98; case 1 -> tiny; default -> small; }));
            System.out.println(kind((Object) switch (n) { case 0 -> tiny; default -> small; }));
            var inferred = switch (n) { case 0 -> 1; default -> 2.5; };
            Object assigned = n < 5 ? switch (n) { case 0 -> 1; default -> 2.5; } : null;
            Object[] elements = {switch (n) { case 0 -> 1; default -> 2.5; }};
            Supplier<Object> supplier = () -> switch (n) { case 0 -> 1; default -> 2.5; };
            System.out.println(all(inferred, assigned, elements[0], supplier.get(), returned(n)));
            System.out.println(Optional.of(n).map(k -> switch (k) { case 0 -> 1; default -> 2.5; }).get());
            Object shape = n == 0 ? "word" : 4;
            System.out.println(apply(switch (shape) { case String word -> x -> word.length(); default -> x -> 0; }));
        }
    }
}
