package java.internal;

import java.util.Locale;

/** Refuses the locales whose conventions the library does not know. */
public final class Locales {
    private Locales() {}

    /** Accepts the locales that write numbers as US English does. */
    public static void requireEnglish(Locale locale) {
        switch (String.valueOf(locale)) {
            case "", "en", "en_US", "en_GB", "en_CA" -> {}
            default -> refuse(locale);
        }
    }

    /** Accepts only US English, for what differs between English-speaking countries, such as money. */
    public static void requireUs(Locale locale) {
        if (!locale.equals(Locale.US)) {
            refuse(locale);
        }
    }

    public static void requireUsualCasing(Locale locale) {
        switch (locale.getLanguage()) {
            case "tr", "az", "lt" -> refuse(locale);
            default -> {}
        }
    }

    private static void refuse(Locale locale) {
        Host.refuse("The locale `" + locale + "` is not supported here, only US English.");
    }
}
