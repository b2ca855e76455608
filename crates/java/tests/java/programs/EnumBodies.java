import java.util.*;
import java.util.function.*;

public class EnumBodies {
    interface Scored {
        int score(int pips);

        default String report() { return "scores " + score(3); }
    }

    sealed interface Piece permits Hand, Pawn {}

    record Pawn() implements Piece {}

    enum Hand implements Scored, Piece {
        PLAIN,
        DOUBLE {
            @Override public int score(int pips) { return 2 * super.score(pips); }
            @Override int bonus() { return 50; }
        },
        BUST {
            private int tries;
            @Override public int score(int pips) { return --tries; }
            @Override public String report() { return "bust, " + super.report() + super.hidden(); }
            @Override public String toString() { return "Bust!"; }
        };

        private final int bonus = 5;
        final int first = bonus();

        public int score(int pips) { return pips; }
        int bonus() { return bonus; }
        int total() { return score(4) + bonus(); }
        private int hidden() { return 9; }
    }

    enum Sign implements IntBinaryOperator {
        PLUS { public int applyAsInt(int a, int b) { return a + b; } Sign inverse() { return MINUS; } },
        MINUS { public int applyAsInt(int a, int b) { return a - b; } Sign inverse() { return PLUS; } };

        abstract Sign inverse();
    }

    public static void main(String[] args) {
        Function<Hand, Integer> bonus = Hand::bonus;
        for (Hand hand : Hand.values()) {
            IntSupplier total = hand::total;
            System.out.println(hand + " " + hand.score(3) + " " + hand.report() + " " + hand.first);
            System.out.println(bonus.apply(hand) + " " + total.getAsInt() + " " + ((Scored) hand).score(1));
            System.out.println(hand.getClass().getName() + " [" + hand.getClass().getSimpleName() + "]");
            Piece piece = hand;
            System.out.println(switch (piece) { case Hand it -> it.name(); case Pawn it -> "pawn"; });
        }
        System.out.println(Sign.PLUS.inverse().applyAsInt(7, 2) + " " + Sign.valueOf("MINUS").inverse());
        System.out.println(EnumSet.of(Hand.BUST, Hand.DOUBLE) + " " + EnumSet.of(Sign.MINUS));
        System.out.println(EnumSet.of(Hand.BUST).contains(Hand.DOUBLE));
        Map<Hand, Integer> counts = new EnumMap<>(Hand.class);
        counts.put(Hand.BUST, 1);
        counts.put(Hand.PLAIN, 2);
        System.out.println(counts + " " + counts.get(Hand.BUST) + " " + Hand.BUST.compareTo(Hand.DOUBLE));
        System.out.println(new EnumMap<>(Map.of(Hand.BUST, 3)) + " " + new TreeSet<>(List.of(Sign.MINUS, Sign.PLUS)));
        try {
            new TreeSet<Object>(List.of(Sign.PLUS, Hand.BUST));
        } catch (ClassCastException e) {
            System.out.println("two enums have no order");
        }
    }
}
