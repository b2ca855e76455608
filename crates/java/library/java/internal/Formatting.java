package java.internal;

import java.util.MissingFormatArgumentException;

/** Format strings, for {@code printf} and {@code String.format}. */
public final class Formatting {
    private Formatting() {}

    public static String format(String format, Object[] arguments) {
        return format(format, arguments, null);
    }

    /** The signs are a locale's for numbers, or null for the usual ones. */
    public static String format(String format, Object[] arguments, String signs) {
        StringBuilder text = new StringBuilder();
        append(text, format, arguments, signs);
        return text.toString();
    }

    /** A malformed specifier throws before anything is added; a wrong argument, when it is reached. */
    public static void append(StringBuilder text, String format, Object[] arguments, String signs) {
        int copied = 0;
        int nextInOrder = 0;
        int index = -1;
        for (Specifier specifier = Specifier.parseAll(format); specifier != null; specifier = specifier.next) {
            text.append(format.substring(copied, specifier.start));
            copied = specifier.end;

            Object argument = null;
            if (specifier.takesArgument()) {
                if (!specifier.has('<')) {
                    index = specifier.position > 0 ? specifier.position - 1 : nextInOrder++;
                }
                if (index < 0 || arguments != null && index >= arguments.length) {
                    throw new MissingFormatArgumentException(specifier.toString());
                }
                argument = arguments == null ? null : arguments[index];
            }
            String converted = Conversions.convert(specifier, argument);
            boolean isLocal = signs != null && "defg".indexOf(specifier.conversion, 0) >= 0;
            text.append(isLocal ? withSigns(converted, signs) : converted);
        }
        text.append(format.substring(copied));
    }

    /** A number that is written with a point and commas, with two other signs in their place. */
    public static String withSigns(String number, String signs) {
        return number.replace('.', '\0').replace(',', signs.charAt(1)).replace('\0', signs.charAt(0));
    }
}
