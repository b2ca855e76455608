package java.internal;

import java.util.MissingFormatArgumentException;

/** Format strings, for {@code printf} and {@code String.format}. */
public final class Formatting {
    private Formatting() {}

    public static String format(String format, Object[] arguments) {
        StringBuilder text = new StringBuilder();
        append(text, format, arguments);
        return text.toString();
    }

    /** A malformed specifier throws before anything is added; a wrong argument, when it is reached. */
    public static void append(StringBuilder text, String format, Object[] arguments) {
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
            text.append(Conversions.convert(specifier, argument));
        }
        text.append(format.substring(copied));
    }
}
