import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class RecordClasses {
    record Fraction(int top, int bottom) implements Comparable<Fraction> {
        static final Fraction HALF = new Fraction(1, 2);

        Fraction {
            if (bottom == 0) throw new IllegalArgumentException("no bottom");
            if (bottom < 0) {
                top = -top;
                bottom = -bottom;
            }
        }

        Fraction(int whole) { this(whole, 1); }

        public int compareTo(Fraction other) { return top * other.bottom - other.top * bottom; }
    }

    record Mixed(char letter, double real, float single, long whole, boolean flag, String text) {}

    record Pair<A, B>(A first, B second) {
        Pair<B, A> swapped() { return new Pair<>(second, first); }
    }

    record Shouted(String word, int... marks) {
        Shouted(String word, int... marks) {
            this.word = word.trim();
            this.marks = marks;
        }

        @Override
        public String word() { return word.toUpperCase() + marks.length; }
    }

    record Empty() {}

    public static void main(String[] args) {
        Fraction half = new Fraction(-1, -2);
        System.out.println(half + " " + half.equals(Fraction.HALF) + " " + (half == Fraction.HALF) + " " + half.hashCode());
        Set<Fraction> set = new HashSet<>(List.of(half, Fraction.HALF, new Fraction(3)));
        System.out.println(set.size() + " " + half.compareTo(new Fraction(3)) + " " + half.equals(null));
        Mixed mixed = new Mixed('a', Double.NaN, 1.5f, 1L << 40, true, null);
        System.out.println(mixed + " " + mixed.hashCode() + " " + mixed.equals(new Mixed('a', Double.NaN, 1.5f, 1L << 40, true, null)));
        System.out.println(new Pair<>("one", 1).swapped().first() + 1 + " " + new Pair<>(half, List.of(2)));
        System.out.println(new Shouted(" hi ", 1, 2).word() + " " + new Shouted("a").equals(new Shouted("a")) + " " + new Empty());
        try {
            new Fraction(1, 0);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
