import java.util.Iterator;

public class DefaultMethods {
    interface Walker {
        int SPEED = 3;

        String name();
        default String move() { return label() + " walks"; }
        private String label() { return "<" + name() + ">"; }
        static Walker named(String name) { return () -> name; }
    }

    interface Swimmer {
        default String move() { return "swims"; }
    }

    interface Runner extends Walker {
        @Override
        default String move() { return Walker.super.move() + " at " + SPEED * 2; }
    }

    static class Named {
        public String name() { return "inherited"; }
    }

    static class Duck extends Named implements Walker, Swimmer {
        @Override
        public String move() { return Walker.super.move() + " and " + Swimmer.super.move(); }
    }

    static class Athlete extends Named implements Walker, Runner {}

    static class Stone {
        public String move() { return "sinks"; }
    }

    static class Pebble extends Stone implements Swimmer {}

    record Countdown(int from) implements Iterable<Integer> {
        @Override
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                int left = from;

                public boolean hasNext() { return left > 0; }
                public Integer next() { return left--; }
            };
        }
    }

    public static void main(String[] args) {
        for (Walker walker : new Walker[] {new Duck(), new Athlete(), Walker.named("lambda")}) {
            System.out.println(walker.move() + " " + (walker instanceof Swimmer) + " " + walker.equals(walker));
        }
        Swimmer pebble = new Pebble();
        System.out.println(pebble.move() + " " + Duck.SPEED);
        for (int number : new Countdown(3)) System.out.print(number);
        new Countdown(2).forEach(System.out::println);
        try {
            new Countdown(1).iterator().remove();
        } catch (UnsupportedOperationException e) {
            System.out.println(e);
        }
    }
}
