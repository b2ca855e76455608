import java.util.Arrays;
import java.util.function.IntBinaryOperator;

public class EnumClasses {
    enum Coin {
        PENNY(1), DIME(10), BUTTON;

        static { System.out.println("all " + values().length + " made"); }
        private final int cents;

        Coin() { this(0); }

        Coin(int cents) {
            this.cents = cents;
            System.out.println("making " + this + " " + ordinal());
        }

        Coin next() { return values()[(ordinal() + 1) % values().length]; }
    }

    enum Operation implements IntBinaryOperator {
        ADD("+") {
            public int applyAsInt(int left, int right) { return left + right; }
        },
        TIMES("*") {
            public int applyAsInt(int left, int right) { return left * right; }
            @Override public String toString() { return "times" + sign; }
        };

        final String sign;

        Operation(String sign) { this.sign = sign; }
    }

    public static void main(String[] args) {
        System.out.println("start");
        System.out.println(Coin.DIME.cents + " " + Coin.BUTTON.next() + " " + Coin.PENNY.compareTo(Coin.BUTTON));
        Coin.values()[0] = null;
        System.out.println(Arrays.toString(Coin.values()) + " " + (Coin.valueOf("DIME") == Coin.DIME));
        for (Operation operation : Operation.values()) {
            System.out.println(operation + " " + operation.name() + " " + operation.applyAsInt(3, 4));
        }
        try {
            Coin.valueOf("dime");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
