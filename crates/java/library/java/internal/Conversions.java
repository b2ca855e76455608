package java.internal;

import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;

/** Writes one argument as its specifier asks. */
final class Conversions {
    private static final int USUAL_PRECISION = 6;

    private Conversions() {}

    static String convert(Specifier specifier, Object argument) {
        String text = unpadded(specifier, argument);
        if (specifier.upperCase) {
            text = text.toUpperCase();
        }
        if (text.length() >= specifier.width) {
            return text;
        }
        String spaces = " ".repeat(specifier.width - text.length());
        return specifier.has('-') ? text + spaces : spaces + text;
    }

    private static String unpadded(Specifier specifier, Object argument) {
        switch (specifier.conversion) {
            case 'n':
                return "\n";
            case '%':
                return "%";
            case 's':
                specifier.forbid("#");
                return cut(specifier, "" + argument);
            case 'b':
                return cut(specifier, argument instanceof Boolean ? argument.toString() : "" + (argument != null));
            default:
                return argument == null ? cut(specifier, "null") : typed(specifier, argument);
        }
    }

    private static String typed(Specifier specifier, Object argument) {
        return switch (specifier.conversion) {
            case 'h' -> cut(specifier, Integer.toHexString(argument.hashCode()));
            case 't' -> throw timeFault(specifier, argument);
            case 'c' -> character(specifier, argument);
            case 'd' -> decimal(specifier, argument);
            case 'o', 'x' -> inRadix(specifier, argument);
            default -> real(specifier, argument);
        };
    }

    private static RuntimeException timeFault(Specifier specifier, Object argument) {
        if (argument instanceof Long || argument instanceof Moment) {
            Host.refuse("Formatting dates and times with `%t` is not supported here. `DateTimeFormatter` is.");
        }
        return new IllegalFormatConversionException(specifier.timeField, argument.getClass());
    }

    private static String cut(Specifier specifier, String text) {
        boolean fits = specifier.precision == Specifier.ABSENT || text.length() <= specifier.precision;
        return fits ? text : text.substring(0, specifier.precision);
    }

    private static String character(Specifier specifier, Object argument) {
        if (argument instanceof Character) {
            return argument.toString();
        }
        if (bitsOf(specifier, argument) > Integer.SIZE) {
            throw mismatch(specifier, argument);
        }
        int codePoint = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalFormatCodePointException(codePoint);
        }
        return Character.toString(codePoint);
    }

    private static String decimal(Specifier specifier, Object argument) {
        if (!(argument instanceof BigWhole)) {
            bitsOf(specifier, argument);
        }
        String text = argument.toString();
        return signed(specifier, text.startsWith("-"), "", Decimals.magnitude(text));
    }

    private static String inRadix(Specifier specifier, Object argument) {
        int radix = specifier.conversion == 'o' ? 8 : 16;
        String text;
        if (argument instanceof BigWhole big) {
            text = big.toString(radix);
        } else {
            long mask = -1L >>> (Long.SIZE - bitsOf(specifier, argument));
            specifier.forbid("+ (");
            text = Long.toUnsignedString(((Number) argument).longValue() & mask, radix);
        }
        String prefix = !specifier.has('#') ? "" : radix == 8 ? "0" : "0x";
        return signed(specifier, text.startsWith("-"), prefix, Decimals.magnitude(text));
    }

    /** The size of a boxed whole number. Anything else does not suit the specifier. */
    private static int bitsOf(Specifier specifier, Object argument) {
        if (argument instanceof Integer) {
            return Integer.SIZE;
        } else if (argument instanceof Long) {
            return Long.SIZE;
        } else if (argument instanceof Short) {
            return Short.SIZE;
        } else if (argument instanceof Byte) {
            return Byte.SIZE;
        }
        throw mismatch(specifier, argument);
    }

    private static String real(Specifier specifier, Object argument) {
        boolean isBig = argument instanceof BigReal;
        if (!(argument instanceof Double || argument instanceof Float || isBig)) {
            throw mismatch(specifier, argument);
        }
        if (specifier.conversion == 'a' || isBig && specifier.conversion != 'f') {
            String type = argument.getClass().getSimpleName();
            Host.refuse("Formatting a " + type + " with `" + specifier + "` is not supported here.");
        }
        // Java rounds the digits that it would print, not the exact binary value.
        String text = isBig ? argument.toString() : Double.toString(((Number) argument).doubleValue());
        boolean negative = text.startsWith("-");
        String size = Decimals.magnitude(text);
        if (size.equals("NaN")) {
            return size;
        }
        if (size.equals("Infinity")) {
            return before(specifier, negative) + size + after(specifier, negative);
        }
        int precision = specifier.precision == Specifier.ABSENT ? USUAL_PRECISION : specifier.precision;
        String digits = switch (specifier.conversion) {
            case 'f' -> fixed(specifier, size, 0, precision);
            case 'e' -> scientific(specifier, size, precision);
            default -> general(specifier, size, Math.max(precision, 1));
        };
        return signed(specifier, negative, "", digits);
    }

    private static String fixed(Specifier specifier, String size, int shift, int places) {
        String digits = Decimals.padFraction(Decimals.round(size, shift, places, Decimals.HALF_UP), places);
        return places == 0 && specifier.has('#') ? digits + "." : digits;
    }

    private static String scientific(Specifier specifier, String size, int places) {
        int exponent = roundedExponent(size, places);
        int distance = Math.abs(exponent);
        return fixed(specifier, size, -exponent, places) + (exponent < 0 ? "e-" : "e+") + (distance < 10 ? "0" : "")
                + distance;
    }

    private static String general(Specifier specifier, String size, int significant) {
        int exponent = roundedExponent(size, significant - 1);
        if (exponent < -4 || exponent >= significant) {
            return scientific(specifier, size, significant - 1);
        }
        return fixed(specifier, size, 0, significant - 1 - exponent);
    }

    /** The power of ten of the first digit, which rounding may raise: 9.99 becomes 1.0e+01. */
    private static int roundedExponent(String size, int places) {
        int exponent = Decimals.exponent(size);
        return Decimals.round(size, -exponent, places, Decimals.HALF_UP).equals("10") ? exponent + 1 : exponent;
    }

    private static String signed(Specifier specifier, boolean negative, String prefix, String digits) {
        if (specifier.has(',')) {
            digits = Decimals.group(digits, 3);
        }
        String before = before(specifier, negative) + prefix;
        String after = after(specifier, negative);
        int missing = specifier.width - before.length() - digits.length() - after.length();
        return before + (missing > 0 && specifier.has('0') ? "0".repeat(missing) : "") + digits + after;
    }

    private static String before(Specifier specifier, boolean negative) {
        if (negative) {
            return specifier.has('(') ? "(" : "-";
        }
        return specifier.has('+') ? "+" : specifier.has(' ') ? " " : "";
    }

    private static String after(Specifier specifier, boolean negative) {
        return negative && specifier.has('(') ? ")" : "";
    }

    private static IllegalFormatConversionException mismatch(Specifier specifier, Object argument) {
        return new IllegalFormatConversionException(specifier.conversion, argument.getClass());
    }
}
