import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

public class InnerClasses {
    private int value;

    InnerClasses(int value) {
        this.value = value;
    }

    class Inner {
        private int value = 10;

        class Innermost {
            String values(int value) {
                return value + " " + Inner.this.value + " " + InnerClasses.this.value++;
            }
        }
    }

    class Heir extends Inner {
        int outer() { return InnerClasses.this.value; }
    }

    static abstract class Early {
        Early(String label) { System.out.println(label + " " + captured()); }
        abstract int captured();
    }

    int locals(int base) {
        class Adder {
            int add(int count) { return count == 0 ? base + value : 1 + new Adder().add(count - 1); }
        }
        class Doubler extends Adder {
            @Override
            int add(int count) { return 2 * super.add(count); }
        }
        Supplier<Adder> maker = Doubler::new;
        Supplier<Adder> other = () -> new Adder() {};
        return maker.get().add(3) + other.get().add(0);
    }

    public static void main(String[] args) {
        InnerClasses outer = new InnerClasses(1);
        InnerClasses.Inner.Innermost innermost = outer.new Inner().new Innermost();
        System.out.println(innermost.values(100) + " " + outer.new Heir().outer() + " " + outer.locals(20));

        int seven = args.length + 7;
        Early early = new Early("captured before the constructor:") {
            int captured() { return seven; }
        };
        var counter = new Object() {
            int count;
            { count = seven; }

            int next() { return ++count; }
        };
        counter.next();
        System.out.println(counter.next() + " " + counter.count);

        List<Supplier<String>> suppliers = new ArrayList<>() {{
            for (int i = 0; i < 2; i++) {
                long copy = i;
                add(new Supplier<>() {
                    public String get() { return copy + seven + " of " + size(); }
                });
            }
        }};
        for (Supplier<String> supplier : suppliers) System.out.println(supplier.get());
        System.out.println(innermost.getClass().getName() + " [" + early.getClass().getSimpleName() + "]");

        record Local(int number) {}
        enum Switch { ON }
        interface Marker {}
        System.out.println(new Local(1) + " " + Switch.ON + " " + (new Marker() {} instanceof Marker));
    }
}
