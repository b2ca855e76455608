import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

public class Overloading {
    static String widen(int value) { return "int"; }
    static String widen(long value) { return "long"; }
    static String widen(double value) { return "double"; }
    static String widen(Object value) { return "Object"; }

    static String phase(long value) { return "widening"; }
    static String phase(Integer value) { return "boxing"; }
    static String phase(int... values) { return "varargs"; }

    static String box(Object value) { return "Object"; }
    static String box(Number value) { return "Number"; }
    static String box(Long value) { return "Long"; }
    static String box(char... values) { return "chars"; }

    static String narrowest(Object value) { return "Object"; }
    static String narrowest(Collection<?> value) { return "Collection"; }
    static String narrowest(List<?> value) { return "List"; }

    static String pair(int left, double right) { return "int, double"; }
    static String pair(double left, double right) { return "double, double"; }

    static class Point {
        boolean equals(Point other) { return true; }
    }

    static <T> String generic(T value) {
        return narrowest(value);
    }

    public static void main(String[] args) {
        byte small = 1;
        Integer boxed = 1;
        System.out.println(widen(small) + " " + widen('a') + " " + widen(1L) + " " + widen(1f) + " " + widen(boxed) + " " + widen(true));
        System.out.println(phase(1) + " " + phase(boxed) + " " + phase() + " " + phase(1, 2) + " " + phase(Short.valueOf(small)));
        System.out.println(box(1) + " " + box(1L) + " " + box('a') + " " + box('a', 'b'));
        ArrayList<String> list = new ArrayList<>();
        Collection<String> collection = list;
        System.out.println(narrowest(list) + " " + narrowest(collection) + " " + narrowest(null) + " " + generic(list));
        System.out.println(pair(1, 1) + " | " + pair(1L, 1));
        Object point = new Point();
        System.out.println(new Point().equals(new Point()) + " " + new Point().equals(point));
        System.out.println(Math.max(1, 2L) + " " + Math.max(1, 2f) + " " + Math.abs('a') + " " + Math.round(1L << 40));
    }
}
