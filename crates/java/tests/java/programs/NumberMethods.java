import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

public class NumberMethods {
    static void show(Supplier<Object> work) {
        try {
            System.out.println(work.get());
        } catch (RuntimeException thrown) {
            System.out.println(thrown);
        }
    }

    public static void main(String[] args) {
        for (String text : "12|-2147483648|2147483648|+7||-| 1|1.5|.5e1f|1.2.3|1e|inf|-Infinity".split("\\|")) {
            show(() -> Integer.parseInt(text));
            show(() -> Double.parseDouble(text));
        }
        show(() -> Integer.parseInt(null));
        show(() -> Integer.parseInt("12", 2));
        show(() -> Byte.parseByte("200"));
        show(() -> Long.parseLong("-ff", 16) + " " + Integer.toString(-255, 16) + " " + Integer.toHexString(-255));
        show(() -> Long.toBinaryString(10) + " " + Integer.bitCount(-1) + " " + Integer.highestOneBit(100));
        show(() -> Double.compare(0.0, -0.0) + " " + Double.hashCode(1.5) + " " + Long.hashCode(-5) + Float.MIN_VALUE);

        for (double value : new double[] {-2.5, -0.0, 0.49999999999999994, 2.5, 1e19, Double.NaN}) {
            System.out.println(Math.round(value) + " " + Math.round((float) value) + " " + Math.rint(value) + " "
                    + Math.ceil(value) + " " + Math.abs(value) + " " + Math.signum(value) + " " + Math.max(value, 0)
                    + " " + Math.min(value, 0));
        }
        show(() -> Math.pow(1.05, 10) + " " + Math.pow(10, 15) + " " + Math.pow(-8, 1 / 3.0) + " " + Math.exp(1));
        show(() -> Math.sin(Math.PI) + " " + Math.tan(Math.toRadians(45)) + " " + Math.log(1000) / Math.log(10));
        show(() -> Math.toDegrees(Math.atan2(1, 2)) + " " + Math.hypot(3, 4) + " " + Math.cbrt(27) + Math.log10(1000));
        show(() -> Math.floorMod(-7, 3) + " " + Math.floorDiv(-7, 2) + " " + Math.abs(Integer.MIN_VALUE));
        show(() -> Math.multiplyExact(1 << 16, 1 << 15));
        show(() -> Math.addExact(Long.MAX_VALUE, 1));
        show(() -> TimeUnit.MILLISECONDS.toMinutes(-150_000) + " " + TimeUnit.DAYS.toNanos(1L << 40));

        Random seeded = new Random(42);
        for (int round = 0; round < 3; round++) {
            System.out.println(seeded.nextInt() + " " + seeded.nextInt(6) + " " + seeded.nextInt(16) + " "
                    + seeded.nextInt(1, 7) + " " + seeded.nextLong() + " " + seeded.nextLong(1000) + " "
                    + seeded.nextDouble() + " " + seeded.nextDouble(2, 5) + " " + seeded.nextFloat() + " "
                    + seeded.nextBoolean() + " " + seeded.nextGaussian());
        }
        show(() -> seeded.nextInt(0));

        boolean[] seen = new boolean[3];
        Random unseeded = new Random();
        for (int draw = 0; draw < 200; draw++) {
            seen[unseeded.nextInt(4, 7) - 4] = true;
        }
        System.out.println(seen[0] && seen[1] && seen[2]);
    }
}
