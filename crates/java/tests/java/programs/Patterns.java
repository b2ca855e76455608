import java.util.List;

public class Patterns {
    sealed interface Shape permits Circle, Box, Pair {}
    record Circle(double radius) implements Shape {}
    record Box(int width, int height) implements Shape {}
    record Pair(Shape left, Shape right) implements Shape {}

    static double area(Shape shape) {
        return switch (shape) {
            case Circle circle -> 3 * circle.radius() * circle.radius();
            case Box(int width, var height) -> width * height;
            case Pair(Circle _, Circle _) -> -1;
            case Pair(Shape left, Shape right) -> area(left) + area(right);
        };
    }

    static String describe(Object object) {
        return switch (object) {
            case null -> "nothing";
            case Integer number when number > 9 -> "big " + number;
            case Integer number -> "small " + number;
            case String text when text.isEmpty() -> "empty";
            case CharSequence text -> "text of " + text.length();
            case int[] numbers -> numbers.length + " ints";
            default -> "other";
        };
    }

    static int lengthOf(Object object) {
        if (!(object instanceof String text)) return -1;
        return text.length();
    }

    public static void main(String[] args) {
        Object[] things = {null, 5, 50, "", "word", new StringBuilder("ab"), new int[3], 2.5, List.of(1)};
        for (Object thing : things) {
            System.out.print(describe(thing) + " " + lengthOf(thing) + " " + (thing instanceof Comparable));
            if (thing instanceof Number number && number.intValue() > 2) System.out.print(" over two");
            if (!(thing instanceof List<?> list) || list.isEmpty()) System.out.println();
            else System.out.println(" starts with " + list.get(0));
        }
        Shape circle = new Circle(2), pair = new Pair(circle, new Box(2, 3));
        System.out.println(area(pair) + " " + area(new Pair(circle, circle)));
        if (pair instanceof Pair(Circle(double radius), Box box)) System.out.println(radius + " " + box);
        System.out.println(new Pair(null, null) instanceof Pair(Circle left, Shape right));
        System.out.println(new Pair(null, null) instanceof Pair(Shape left, Shape right));
    }
}
