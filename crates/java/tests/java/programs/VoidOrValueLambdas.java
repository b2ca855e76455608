import java.util.function.Supplier;

public class VoidOrValueLambdas {
    static void take(Runnable code) { code.run(); System.out.println("nothing"); }
    static <T> void take(Supplier<T> code) { System.out.println("value " + code.get()); }
    static void greet(String[] names) { System.out.println(names.length); }
    static int count(int[][] rows) { return rows.length; }

    public static void main(String[] args) {
        take(() -> greet(args));
        take(() -> greet(new String[] {"a", "b"}));
        take(() -> count(new int[][] {{1}, {2}, {3}}));
        take(() -> new StringBuilder("made"));
    }
}
