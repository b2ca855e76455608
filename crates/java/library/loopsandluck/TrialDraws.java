package loopsandluck;

import java.internal.Host;
import java.internal.TestHost;
import java.util.Arrays;

/** A trial's draws. Each is a fraction, which is spread over whatever range is asked for. */
final class TrialDraws {
    private static final int FRACTION_BITS = 53;
    private static final double FRACTIONS = 1L << FRACTION_BITS;

    /** Keeps a swept fraction from falling just short of its value, or on the very least `int`, which has no `abs`. */
    private static final double NUDGE = 1.0 / (1 << 30);

    /** A range wider than this is wanted only for its remainders, as in {@code nextInt() % 10}. */
    private static final double WIDE = 1e8;

    /** A fraction has too few bits for a wider range than this, which is drawn from at even strides. */
    private static final double MOST_VALUES = 1L << 40;

    final boolean areFromHost;
    int count;
    long firstStep;

    /** How many values the first draw could take, or 0 if it was of a fraction. */
    private double firstSize;

    private final double[] chosen;
    private double[] made = {};
    private long state;

    TrialDraws(double[] chosen, long seed, boolean areFromHost) {
        this.chosen = chosen;
        this.areFromHost = areFromHost;
        state = mix(seed);
    }

    double fraction() {
        if (count == made.length) {
            if (count == 0) {
                firstStep = TestHost.steps() - 1;
            }
            made = Arrays.copyOf(made, 4 * count + 16);
        }
        double fraction = count < chosen.length ? chosen[count] : areFromHost ? Host.drawFractionOutside() : fair();
        made[count++] = fraction;
        return fraction;
    }

    long whole(long low, long high) {
        double size = (double) high - low + 1;
        if (count == 0) {
            firstSize = Math.min(size, MOST_VALUES);
        }
        double fraction = fraction();
        if (size <= MOST_VALUES) {
            long value = low + (long) (fraction * size);
            return value < high ? value : high;
        }
        return low + (long) (fraction * MOST_VALUES) * strideUpTo((long) (size / MOST_VALUES));
    }

    private double fair() {
        state += 0x9E3779B97F4A7C15L;
        return (mix(state) >>> (64 - FRACTION_BITS)) / FRACTIONS;
    }

    /** The finishing step of SplitMix64. */
    private static long mix(long bits) {
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }

    double[] made() {
        return Arrays.copyOf(made, count);
    }

    /** Multiples of one over a prime stay evenly spread when they are scaled up and cut to a remainder. */
    double[] sweep(int most) {
        boolean isExact = firstSize > 0 && firstSize <= most;
        int size = isExact ? (int) firstSize : primeUpTo(most);
        double spacing = firstSize > WIDE ? strideUpTo((long) firstSize / size) / firstSize : 1.0 / size;
        double[] fractions = new double[size];
        for (int i = 0; i < size; i++) {
            fractions[i] = i * spacing + (isExact ? spacing / 2 : NUDGE);
        }
        return fractions;
    }

    /** Multiples of a number with no small factor leave every small remainder in turn. */
    private static long strideUpTo(long most) {
        for (int divisor = 2; divisor < 100 && divisor < most; divisor++) {
            if (most % divisor == 0) {
                return strideUpTo(most - 1);
            }
        }
        return most;
    }

    private static int primeUpTo(int most) {
        for (int divisor = 2; divisor * divisor <= most; divisor++) {
            if (most % divisor == 0) {
                return primeUpTo(most - 1);
            }
        }
        return most;
    }
}
