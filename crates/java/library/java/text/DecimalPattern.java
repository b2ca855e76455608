package java.text;

import java.internal.Host;

/** The parts of a pattern such as {@code $#,##0.00;($#)}, for the positive numbers or for the negative. */
final class DecimalPattern {
    private static final String NUMBER_SIGNS = "#0,.";

    final String prefix;
    final String suffix;

    /** The power of ten that the number is multiplied by: 2 for a percentage. */
    int shift;

    int wholeDigits;
    int wholeZeros;
    int decimals;
    int decimalZeros;
    int exponentZeros;
    int groupSize;
    boolean hasPoint;

    /** Where this part ends: at a semicolon, or at the end of the pattern. */
    int end;

    private final String pattern;

    DecimalPattern(String pattern, int start) {
        this.pattern = pattern;
        end = start;
        prefix = readLiteral();
        readNumber();
        suffix = readLiteral();
        if (NUMBER_SIGNS.indexOf(peek()) >= 0 || wholeDigits + decimals == 0) {
            Host.refuse("The DecimalFormat pattern \"" + pattern + "\" is not supported here.");
        }
    }

    private char peek() {
        return end < pattern.length() ? pattern.charAt(end) : ';';
    }

    private String readLiteral() {
        String literal = "";
        boolean quoted = false;
        while (end < pattern.length() && (quoted || (NUMBER_SIGNS + ";").indexOf(peek()) < 0)) {
            char next = pattern.charAt(end++);
            if (next != '\'') {
                literal += quoted ? String.valueOf(next) : meaningOf(next);
            } else if (peek() == '\'') {
                literal += pattern.charAt(end++);
            } else {
                quoted = !quoted;
            }
        }
        if (quoted) {
            throw fault("Malformed");
        }
        return literal;
    }

    private String meaningOf(char sign) {
        if (sign == '%' || sign == '\u2030') {
            if (shift != 0) {
                throw fault("Too many percent/per mille characters in");
            }
            shift = sign == '%' ? 2 : 3;
        } else if (sign == '\u00a4') {
            if (peek() != sign) {
                return "$";
            }
            end++;
            return "USD";
        }
        return String.valueOf(sign);
    }

    private void readNumber() {
        String digits = "";
        int lastComma = -1;
        boolean commaInFraction = false;
        for (char sign = peek(); NUMBER_SIGNS.indexOf(sign) >= 0; sign = peek()) {
            end++;
            if (sign == '.') {
                if (hasPoint) {
                    throw fault("Multiple decimal separators in");
                }
                hasPoint = true;
            } else if (sign == ',') {
                lastComma = wholeDigits;
                commaInFraction = hasPoint;
            } else {
                if (sign == '0' && digits.contains("0#")) {
                    throw fault("Unexpected '0' in");
                }
                digits += sign;
                count(sign == '0' ? 1 : 0);
            }
        }
        if (peek() == 'E') {
            readExponent();
        }
        groupSize = lastComma < 0 ? 0 : wholeDigits - lastComma;
        if (commaInFraction || lastComma == wholeDigits || isMisplaced(digits)) {
            throw fault("Malformed");
        }
        if (hasPoint && !digits.contains("0")) {
            // Java reads #.## as 0.##, and .## as .0#.
            wholeZeros = Math.min(wholeDigits, 1);
            decimalZeros = 1 - wholeZeros;
        }
    }

    private void count(int zeros) {
        if (hasPoint) {
            decimals++;
            decimalZeros += zeros;
        } else {
            wholeDigits++;
            wholeZeros += zeros;
        }
    }

    private void readExponent() {
        for (end++; peek() == '0'; end++) {
            exponentZeros++;
        }
        if (exponentZeros == 0) {
            throw fault("Malformed exponential");
        }
    }

    /** Whether an optional digit stands between the point and the zeros. */
    private boolean isMisplaced(String digits) {
        return digits.contains("0") && (wholeDigits < digits.indexOf('0') || wholeDigits > digits.lastIndexOf('0') + 1);
    }

    private IllegalArgumentException fault(String what) {
        return new IllegalArgumentException(what + " pattern \"" + pattern + "\"");
    }
}
