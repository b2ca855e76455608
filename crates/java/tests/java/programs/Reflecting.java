import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

@Retention(RetentionPolicy.RUNTIME)
@Inherited
@interface Points {
    double value() default 1;
    String[] topics() default {};
    Suit suit() default Suit.CLUBS;
    Note note() default @Note("none");
}

@interface Note {
    String value();
}

enum Suit { CLUBS, HEARTS }

@Points(3)
abstract class Item implements Comparable<Item> {
    protected static int made = 7;
    public abstract String name();
    public int compareTo(Item other) { return 0; }
}

final class Card extends Item {
    public static final String KIND = "card";
    private long rank;
    private transient List<String> marks = new ArrayList<>();

    public Card(int rank) { this.rank = rank; }
    private Card() { this(1); }

    @Points(value = 2.5, topics = KIND + "s", suit = Suit.HEARTS, note = @Note("hard")) @Note("unseen")
    public String name() { return "card " + rank; }
    private static double half(double number) { return number / 2; }
    void fail(String... why) throws IOException { throw new IOException(why[0]); }
}

public class Reflecting {
    interface Attempt { Object run() throws Exception; }

    static void show(Attempt attempt) {
        try {
            System.out.println(attempt.run());
        } catch (Exception failure) {
            System.out.println(failure + " / " + failure.getCause());
        }
    }

    static List<String> sorted(Object[] members) {
        List<String> names = new ArrayList<>();
        for (Object member : members) names.add(member.toString());
        Collections.sort(names);
        return names;
    }

    public static void main(String[] arguments) throws Exception {
        Class<?> type = Class.forName("Card");
        show(() -> sorted(type.getDeclaredFields()) + "\n" + sorted(type.getDeclaredMethods()));
        show(() -> sorted(type.getDeclaredConstructors()) + " " + sorted(type.getConstructors()) + sorted(type.getFields()));
        show(() -> Modifier.toString(type.getModifiers()) + " " + type.getSuperclass() + Arrays.toString(Item.class.getInterfaces()));
        show(() -> Modifier.toString(Attempt.class.getModifiers()) + " " + Attempt.class.getCanonicalName() + " " + int[][].class.getTypeName());
        Object card = type.getConstructor(int.class).newInstance('a');
        Field rank = type.getDeclaredField("rank");
        show(() -> rank.get(card));
        rank.setAccessible(true);
        rank.set(card, 5);
        show(() -> rank.getLong(card) + " " + rank.getDouble(card) + " " + type.getMethod("name").invoke(card));
        show(() -> { rank.set(card, "x"); return null; });
        show(() -> rank.getInt(card));
        show(() -> type.getField("KIND").get(null) + " " + Item.class.getDeclaredField("made").getInt(null));
        show(() -> { type.getField("KIND").set(null, "x"); return null; });
        Method half = type.getDeclaredMethod("half", double.class);
        half.setAccessible(true);
        show(() -> half.invoke(null, 3));
        show(() -> half.invoke(null));
        show(() -> half.invoke(null, "x"));
        show(() -> Item.class.getMethod("name").invoke(card) + " " + type.getMethod("equals", Object.class).invoke(card, card));
        show(() -> type.getDeclaredMethod("fail", String[].class).invoke(card, (Object) new String[] {"why"}));
        show(() -> type.getDeclaredMethod("half", int.class, String.class));
        show(() -> type.getDeclaredField("suit"));
        show(() -> type.getConstructor());
        show(() -> Class.forName("Deck"));
        show(() -> Item.class.getDeclaredConstructor().newInstance());
        Points points = type.getMethod("name").getAnnotation(Points.class);
        show(() -> points.value() + Arrays.toString(points.topics()) + points.suit() + points.note().value() + points.annotationType());
        show(() -> type.getMethod("name").getAnnotations().length + " " + type.getAnnotation(Points.class).note().value());
        show(() -> Arrays.toString(Suit.class.getEnumConstants()) + Item.class.isAssignableFrom(type) + Object.class.isAssignableFrom(int.class));

        PrintStream console = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        System.setIn(new ByteArrayInputStream("4 é\nrest".getBytes(StandardCharsets.UTF_8)));
        Scanner input = new Scanner(System.in);
        System.out.printf("%d %s%n", input.nextInt() + 1, input.next());
        System.err.print(input.next() + input.hasNext());
        System.setOut(console);
        System.out.println(captured.size() + " [" + captured + "]");
        assert captured.size() < 0 : "assertions are off";
    }
}
