import java.awt.Point;
import java.awt.geom.Point2D;
import java.math.*;
import java.util.*;
import java.util.regex.*;
import java.util.concurrent.Callable;

public class BitsAndPoints {
    enum Size { SMALL { }, MEDIUM, LARGE }

    static void show(Callable<Object> code) {
        try {
            System.out.println(code.call());
        } catch (Exception thrown) {
            System.out.println(thrown);
        }
    }

    public static void main(String[] args) {
        BitSet bits = new BitSet();
        bits.set(3);
        bits.set(62, 67);
        bits.flip(64);
        bits.clear(500);
        BitSet others = (BitSet) bits.clone();
        others.flip(0, 5);
        others.set(200);
        show(() -> List.of(bits, bits.length(), bits.cardinality(), bits.nextSetBit(4), bits.nextClearBit(62), bits.nextSetBit(67), bits.hashCode(), bits.intersects(others), bits.get(999)));
        others.xor(bits);
        show(() -> List.of(others, others.stream().sum(), others.equals(bits), new BitSet(0).equals(new BitSet(300))));
        others.andNot(bits);
        others.or(new BitSet(0));
        show(() -> others);
        show(() -> bits.get(-1));
        show(() -> { bits.set(5, 2); return bits; });
        show(() -> List.of(EnumSet.allOf(Size.class), EnumSet.range(Size.SMALL, Size.MEDIUM), EnumSet.complementOf(EnumSet.of(Size.SMALL)), EnumSet.complementOf(EnumSet.noneOf(Size.class).clone())));
        show(() -> EnumSet.range(Size.LARGE, Size.SMALL));
        Point point = new Point(3, 4);
        point.translate(1, -1);
        show(() -> List.of(point, point.distance(0, 0), point.hashCode(), point.equals(new Point2D.Double(4, 3)), new Point2D.Double(1.5, -2), point.clone(), point.distanceSq(new Point())));
        for (long value : new long[] {0, 127, 128, -128, -129, 1L << 40, Long.MIN_VALUE}) {
            byte[] bytes = BigInteger.valueOf(value).toByteArray();
            show(() -> List.of(Arrays.toString(bytes), new BigInteger(bytes), new BigInteger(-1, bytes)));
        }
        show(() -> new BigInteger(0, new byte[] {1}));
        show(() -> List.of(new BigInteger(70, new Random(1)), new BigInteger(0, new Random(1)), Arrays.toString(BigInteger.valueOf(99).sqrtAndRemainder())));
        for (int exponent : new int[] {0, 1, 12, 360, -7}) {
            show(() -> List.of(new BigDecimal("1.004166").pow(exponent, MathContext.DECIMAL64), new BigDecimal("-20").pow(exponent, new MathContext(5))));
        }
        show(() -> List.of(Integer.reverseBytes(0x12345678), Integer.compareUnsigned(-1, 1), Integer.divideUnsigned(-2, 3), Integer.remainderUnsigned(-1, 10), Long.compareUnsigned(1, -1)));
        Pattern pattern = Pattern.compile("(?<letter>[a-z])(\\d+)");
        show(() -> pattern.matcher("a1 b22 -").results().toList().stream().map(found -> found.group("letter") + found.start(2)).toList());
        show(() -> List.of(pattern.matcher("a1 b22").replaceAll(found -> found.group(1).toUpperCase() + "$2"), pattern.matcher("a1 b22").replaceFirst(found -> "")));
        show(() -> "a\n  b\r\n\n c".indent(2) + "  a\n b".indent(-2) + "".indent(3));
    }
}
