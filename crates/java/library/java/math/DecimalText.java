package java.math;

/** Reads and writes the text of a {@code BigDecimal}. */
final class DecimalText {
    /** A smaller number is written with an exponent. */
    private static final int LEAST_PLAIN_POWER = -6;

    private DecimalText() {}

    static BigDecimal parse(String text) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) {
            throw new NumberFormatException(start == 0 ? null : "No digits found.");
        }
        int point = -1;
        int end = start;
        for (; end < text.length() && Character.toUpperCase(text.charAt(end)) != 'E'; end++) {
            char next = text.charAt(end);
            if (next == '.' && point >= 0) {
                throw new NumberFormatException("Character array contains more than one decimal point.");
            } else if (next == '.') {
                point = end;
            } else if (!Character.isDigit(next)) {
                throw strayCharacter(next, text.length() - start);
            }
        }
        long exponent = end == text.length() ? 0 : parseExponent(text.substring(end + 1));
        String digits = text.substring(0, end).replace(".", "");
        if (digits.length() == start) {
            throw new NumberFormatException("No digits found.");
        }
        long scale = (point < 0 ? 0 : end - point - 1) - exponent;
        if (scale != (int) scale) {
            throw new NumberFormatException("Exponent overflow.");
        }
        return new BigDecimal(new BigInteger(digits), (int) scale);
    }

    static String plain(BigInteger unscaled, int scale) {
        if (scale <= 0) {
            return unscaled.signum() == 0 ? "0" : unscaled + "0".repeat(-scale);
        }
        String digits = unscaled.abs().toString();
        digits = "0".repeat(Math.max(scale + 1 - digits.length(), 0)) + digits;
        return withPoint(unscaled, digits, digits.length() - scale);
    }

    static String canonical(BigInteger unscaled, int scale) {
        String digits = unscaled.abs().toString();
        long power = digits.length() - 1L - scale;
        if (scale >= 0 && power >= LEAST_PLAIN_POWER) {
            return plain(unscaled, scale);
        }
        return withPoint(unscaled, digits, 1) + (power < 0 ? "E" : "E+") + power;
    }

    private static String withPoint(BigInteger unscaled, String digits, int point) {
        String fraction = point < digits.length() ? "." + digits.substring(point) : "";
        return (unscaled.signum() < 0 ? "-" : "") + digits.substring(0, point) + fraction;
    }

    private static long parseExponent(String text) {
        if (text.isEmpty() || text.equals("-") || text.equals("+")) {
            throw new NumberFormatException();
        }
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException notWhole) {
            throw new NumberFormatException("Not a digit.");
        }
    }

    /** Java words this differently for text that is too long for a {@code long}. */
    private static NumberFormatException strayCharacter(char stray, int length) {
        return new NumberFormatException(length > 18
                ? "Character array is missing \"e\" notation exponential mark."
                : "Character " + stray
                        + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
    }
}
