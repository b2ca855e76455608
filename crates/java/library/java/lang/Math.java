package java.lang;

import java.internal.Host;

/** Arithmetic beyond the operators. */
public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private Math() {}

    public static double random() {
        return Host.drawFraction();
    }

    public static native double sqrt(double value);

    public static native double cbrt(double value);

    public static native double pow(double base, double exponent);

    public static native double exp(double value);

    public static native double expm1(double value);

    public static native double log(double value);

    public static native double log10(double value);

    public static native double log1p(double value);

    public static native double sin(double angle);

    public static native double cos(double angle);

    public static native double tan(double angle);

    public static native double asin(double value);

    public static native double acos(double value);

    public static native double atan(double value);

    public static native double atan2(double y, double x);

    public static native double sinh(double value);

    public static native double cosh(double value);

    public static native double tanh(double value);

    public static native double hypot(double x, double y);

    public static native double IEEEremainder(double dividend, double divisor);

    public static native double floor(double value);

    public static native double ceil(double value);

    public static native double rint(double value);

    public static native double copySign(double magnitude, double sign);

    public static native double nextUp(double value);

    public static native float nextUp(float value);

    public static double nextDown(double value) {
        return -nextUp(-value);
    }

    public static float nextDown(float value) {
        return -nextUp(-value);
    }

    public static float copySign(float magnitude, float sign) {
        return (float) copySign((double) magnitude, (double) sign);
    }

    public static double ulp(double value) {
        double size = abs(value);
        if (size == Double.POSITIVE_INFINITY) {
            return size;
        }
        return size == Double.MAX_VALUE ? size - nextDown(size) : nextUp(size) - size;
    }

    public static float ulp(float value) {
        float size = abs(value);
        if (size == Float.POSITIVE_INFINITY) {
            return size;
        }
        return size == Float.MAX_VALUE ? size - nextDown(size) : nextUp(size) - size;
    }

    public static long round(double value) {
        // Adding a half first would itself round, and send 0.49999999999999994 up.
        double below = floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float value) {
        return (int) floor(value + 0.5);
    }

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static int abs(int value) {
        return value < 0 ? -value : value;
    }

    public static long abs(long value) {
        return value < 0 ? -value : value;
    }

    public static float abs(float value) {
        return value <= 0 ? 0 - value : value;
    }

    public static double abs(double value) {
        return value <= 0 ? 0 - value : value;
    }

    public static float signum(float value) {
        return (float) signum((double) value);
    }

    public static double signum(double value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static int max(int first, int second) {
        return first < second ? second : first;
    }

    public static long max(long first, long second) {
        return first < second ? second : first;
    }

    public static float max(float first, float second) {
        return (float) max((double) first, (double) second);
    }

    public static double max(double first, double second) {
        if (first == second) {
            // The sum of two zeros is negative only if both are.
            return first == 0 ? first + second : first;
        }
        return first > second ? first : first < second ? second : Double.NaN;
    }

    public static int min(int first, int second) {
        return first < second ? first : second;
    }

    public static long min(long first, long second) {
        return first < second ? first : second;
    }

    public static float min(float first, float second) {
        return (float) min((double) first, (double) second);
    }

    public static double min(double first, double second) {
        return first < second ? first : -max(-first, -second);
    }

    public static int clamp(long value, int least, int most) {
        return (int) clamp(value, (long) least, (long) most);
    }

    public static long clamp(long value, long least, long most) {
        if (least > most) {
            throw new IllegalArgumentException(least + " > " + most);
        }
        return min(max(value, least), most);
    }

    public static float clamp(float value, float least, float most) {
        if (Float.compare(least, most) > 0 && !Float.isNaN(least)) {
            throw new IllegalArgumentException(least + " > " + most);
        }
        return (float) clamp((double) value, (double) least, (double) most);
    }

    public static double clamp(double value, double least, double most) {
        if (Double.isNaN(least) || Double.isNaN(most)) {
            throw new IllegalArgumentException(Double.isNaN(least) ? "min is NaN" : "max is NaN");
        }
        if (Double.compare(least, most) > 0) {
            throw new IllegalArgumentException(least + " > " + most);
        }
        return min(max(value, least), most);
    }

    public static int floorDiv(int dividend, int divisor) {
        return (int) floorDiv((long) dividend, (long) divisor);
    }

    public static long floorDiv(long dividend, int divisor) {
        return floorDiv(dividend, (long) divisor);
    }

    public static long floorDiv(long dividend, long divisor) {
        boolean roundedUp = dividend % divisor != 0 && (dividend < 0) != (divisor < 0);
        return dividend / divisor - (roundedUp ? 1 : 0);
    }

    public static int floorMod(int dividend, int divisor) {
        return (int) floorMod((long) dividend, (long) divisor);
    }

    public static int floorMod(long dividend, int divisor) {
        return (int) floorMod(dividend, (long) divisor);
    }

    public static long floorMod(long dividend, long divisor) {
        long rest = dividend % divisor;
        return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
    }

    public static int ceilDiv(int dividend, int divisor) {
        return (int) ceilDiv((long) dividend, (long) divisor);
    }

    public static long ceilDiv(long dividend, long divisor) {
        return floorDiv(dividend, divisor) + (dividend % divisor == 0 ? 0 : 1);
    }

    public static int toIntExact(long value) {
        if (value != (int) value) {
            throw new ArithmeticException("integer overflow");
        }
        return (int) value;
    }

    public static int addExact(int first, int second) {
        return toIntExact((long) first + second);
    }

    public static long addExact(long first, long second) {
        requireFit(second < 0 ? first >= Long.MIN_VALUE - second : first <= Long.MAX_VALUE - second);
        return first + second;
    }

    public static int subtractExact(int first, int second) {
        return toIntExact((long) first - second);
    }

    public static long subtractExact(long first, long second) {
        requireFit(second < 0 ? first <= Long.MAX_VALUE + second : first >= Long.MIN_VALUE + second);
        return first - second;
    }

    public static int multiplyExact(int first, int second) {
        return toIntExact((long) first * second);
    }

    public static long multiplyExact(long first, long second) {
        long product = first * second;
        requireFit(second == -1 ? first != Long.MIN_VALUE : second == 0 || product / second == first);
        return product;
    }

    public static int incrementExact(int value) {
        return addExact(value, 1);
    }

    public static long incrementExact(long value) {
        return addExact(value, 1);
    }

    public static int decrementExact(int value) {
        return subtractExact(value, 1);
    }

    public static long decrementExact(long value) {
        return subtractExact(value, 1);
    }

    public static int negateExact(int value) {
        return subtractExact(0, value);
    }

    public static long negateExact(long value) {
        return subtractExact(0, value);
    }

    private static void requireFit(boolean fitsLong) {
        if (!fitsLong) {
            throw new ArithmeticException("long overflow");
        }
    }
}
