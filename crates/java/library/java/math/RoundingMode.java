package java.math;

/** Which way a number goes when digits are dropped. */
public enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY;

    public static RoundingMode valueOf(int constant) {
        RoundingMode[] modes = values();
        if (constant < 0 || constant >= modes.length) {
            throw new IllegalArgumentException("argument out of range");
        }
        return modes[constant];
    }
}
