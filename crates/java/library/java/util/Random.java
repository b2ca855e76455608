package java.util;

import java.internal.DoublePipeline;
import java.internal.Host;
import java.internal.IntPipeline;
import java.internal.LongPipeline;
import java.internal.Sources;
import java.io.Serializable;
import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Random numbers. With a seed, they come from the generator that Java's documentation defines. Without one, each
 * is a single draw from the host, which can then repeat or steer a run.
 */
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INCREMENT = 11;
    private static final int STATE_BITS = 48;

    private boolean seeded;
    private long state;

    /** Gaussians are made in pairs. This is the second, or NaN. */
    private double spareGaussian = Double.NaN;

    /** A program's own subclass may override what the other methods are built on, so it always gets a seed. */
    public Random() {
        if (!isFromLibrary()) {
            seeded = true;
            setSeed(Host.drawWhole(Long.MIN_VALUE, Long.MAX_VALUE));
        }
    }

    public Random(long seed) {
        seeded = true;
        setSeed(seed);
    }

    private boolean isFromLibrary() {
        return getClass() == Random.class || this instanceof ThreadLocalRandom || this instanceof SecureRandom;
    }

    public void setSeed(long seed) {
        seeded = Host.stage == null || !isFromLibrary() || Host.stage.keepsSeed();
        state = seed ^ MULTIPLIER;
        spareGaussian = Double.NaN;
    }

    protected int next(int bits) {
        if (!seeded) {
            return (int) Host.drawWhole(0, (1L << bits) - 1);
        }
        state = (state * MULTIPLIER + INCREMENT) & ((1L << STATE_BITS) - 1);
        return (int) (state >>> (STATE_BITS - bits));
    }

    public boolean nextBoolean() {
        return seeded ? next(1) != 0 : Host.drawWhole(0, 1) == 1;
    }

    public int nextInt() {
        return seeded ? next(32) : (int) Host.drawWhole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public int nextInt(int bound) {
        require(bound > 0, "bound must be positive");
        if (!seeded) {
            return (int) Host.drawWhole(0, bound - 1);
        }
        if ((bound & -bound) == bound) {
            return (int) ((long) bound * next(31) >> 31);
        }
        while (true) {
            int drawn = next(31);
            int rest = drawn % bound;
            // The last, incomplete block of `bound` values would favour small results.
            if (drawn - rest <= Integer.MAX_VALUE - (bound - 1)) {
                return rest;
            }
        }
    }

    public int nextInt(int origin, int bound) {
        return (int) between(origin, bound, false);
    }

    public long nextLong() {
        return seeded ? ((long) next(32) << 32) + next(32) : Host.drawWhole(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public long nextLong(long bound) {
        require(bound > 0, "bound must be positive");
        return between(0, bound, true);
    }

    public long nextLong(long origin, long bound) {
        return between(origin, bound, true);
    }

    public float nextFloat() {
        int steps = seeded ? next(24) : (int) (Host.drawFraction() * (1 << 24));
        return steps / (float) (1 << 24);
    }

    public float nextFloat(float bound) {
        require(bound > 0 && Float.isFinite(bound), "bound must be finite and positive");
        return Math.min(nextFloat() * bound, Math.nextDown(bound));
    }

    public float nextFloat(float origin, float bound) {
        requireRange(origin, bound, bound - origin);
        return Math.min(nextFloat() * (bound - origin) + origin, Math.nextDown(bound));
    }

    public double nextDouble() {
        return seeded ? (((long) next(26) << 27) + next(27)) / (double) (1L << 53) : Host.drawFraction();
    }

    public double nextDouble(double bound) {
        require(bound > 0 && Double.isFinite(bound), "bound must be finite and positive");
        return Math.min(nextDouble() * bound, Math.nextDown(bound));
    }

    public double nextDouble(double origin, double bound) {
        requireRange(origin, bound, bound - origin);
        return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
    }

    public double nextGaussian() {
        if (!seeded) {
            // Unlike the polar method, this ends whatever the host draws.
            return Math.sqrt(-2 * Math.log(1 - nextDouble())) * Math.cos(Math.TAU * nextDouble());
        }
        double spare = spareGaussian;
        spareGaussian = Double.NaN;
        return Double.isNaN(spare) ? polarPair() : spare;
    }

    public double nextGaussian(double mean, double deviation) {
        require(!(deviation < 0), "standard deviation must be non-negative");
        if (seeded) {
            Host.refuse("`nextGaussian(mean, deviation)` is not supported here on a Random with a seed, "
                    + "or on a subclass.");
        }
        return mean + deviation * nextGaussian();
    }

    public void nextBytes(byte[] bytes) {
        int drawn = 0;
        for (int i = 0; i < bytes.length; i++) {
            drawn = i % 4 == 0 ? nextInt() : drawn >> 8;
            bytes[i] = (byte) drawn;
        }
    }

    public IntStream ints() {
        return new IntPipeline(Sources.indexed(() -> Long.MAX_VALUE, index -> nextInt(), 0));
    }

    public IntStream ints(long size) {
        return ints().limit(checkSize(size));
    }

    public IntStream ints(int origin, int bound) {
        require(origin < bound, "bound must be greater than origin");
        return new IntPipeline(Sources.indexed(() -> Long.MAX_VALUE, index -> nextInt(origin, bound), 0));
    }

    public IntStream ints(long size, int origin, int bound) {
        checkSize(size);
        return ints(origin, bound).limit(size);
    }

    public LongStream longs() {
        return new LongPipeline(Sources.indexed(() -> Long.MAX_VALUE, index -> nextLong(), 0));
    }

    public LongStream longs(long size) {
        return longs().limit(checkSize(size));
    }

    public LongStream longs(long origin, long bound) {
        require(origin < bound, "bound must be greater than origin");
        return new LongPipeline(Sources.indexed(() -> Long.MAX_VALUE, index -> nextLong(origin, bound), 0));
    }

    public LongStream longs(long size, long origin, long bound) {
        checkSize(size);
        return longs(origin, bound).limit(size);
    }

    public DoubleStream doubles() {
        return new DoublePipeline(Sources.indexed(() -> Long.MAX_VALUE, index -> nextDouble(), 0));
    }

    public DoubleStream doubles(long size) {
        return doubles().limit(checkSize(size));
    }

    public DoubleStream doubles(double origin, double bound) {
        requireRange(origin, bound, bound - origin);
        return new DoublePipeline(Sources.indexed(() -> Long.MAX_VALUE, index -> nextDouble(origin, bound), 0));
    }

    public DoubleStream doubles(long size, double origin, double bound) {
        checkSize(size);
        return doubles(origin, bound).limit(size);
    }

    private static long checkSize(long size) {
        require(size >= 0, "size must be non-negative");
        return size;
    }

    private double polarPair() {
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square > 0 && square < 1) {
                double scale = Math.sqrt(-2 * strictLog(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
    }

    private long between(long origin, long bound, boolean isLong) {
        require(origin < bound, "bound must be greater than origin");
        if (!seeded) {
            return Host.drawWhole(origin, bound - 1);
        }
        long most = isLong ? Long.MAX_VALUE : Integer.MAX_VALUE;
        long size = bound - origin;
        while (true) {
            long drawn = isLong ? nextLong() : nextInt();
            if ((size & -size) == size) {
                return origin + (drawn & (size - 1));
            } else if (size < 0 || size > most) {
                if (drawn >= origin && drawn < bound) {
                    return drawn;
                }
            } else {
                long positive = drawn >>> 1 & most;
                if (positive - positive % size <= most - (size - 1)) {
                    return origin + positive % size;
                }
            }
        }
    }

    private static void requireRange(double origin, double bound, double size) {
        require(origin < bound && Double.isFinite(origin) && Double.isFinite(bound),
                "bound must be greater than origin");
        if (Double.isInfinite(size)) {
            Host.refuse("Drawing from a range that is wider than the largest number is not supported here.");
        }
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }

    /** The logarithm of {@code StrictMath}, whose last bit may differ from that of {@code Math}. */
    private static native double strictLog(double value);
}
