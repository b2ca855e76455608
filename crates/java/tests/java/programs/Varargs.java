import java.util.Arrays;
import java.util.List;

public class Varargs {
    static double sum(double first, double... rest) {
        for (double each : rest) first += each;
        return first;
    }

    static String count(Object... things) {
        return things == null ? "null" : "" + things.length;
    }

    static void clear(int... numbers) {
        numbers[0] = 0;
    }

    @SafeVarargs
    static <T> T[] arrayOf(T... items) {
        return items;
    }

    Varargs(String... names) {
        System.out.println(String.join("+", names));
    }

    public static void main(String... args) {
        System.out.println(sum(1) + " " + sum(1, 2, 'a') + " " + sum(1, new double[] {2, 3}));
        String[] words = {"a", "b"};
        int[] numbers = {1, 2, 3};
        System.out.println(count() + " " + count(1, "x") + " " + count((Object[]) words) + " " + count((Object) words));
        System.out.println(count(numbers) + " " + count((Object[]) null) + " " + count((Object) null) + " " + count(words, words));
        clear(numbers[1]);
        clear(numbers);
        System.out.println(Arrays.toString(numbers) + " " + Arrays.asList(numbers).size() + " " + List.of(words).size());
        String[] typed = arrayOf("x", "y");
        System.out.println(typed.length + " " + (arrayOf(1, 2) instanceof Integer[]));
        new Varargs();
        new Varargs("a", "b") {};
    }
}
