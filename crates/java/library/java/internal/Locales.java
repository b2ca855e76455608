package java.internal;

import java.util.Locale;

/** The conventions of the locales that the library knows. It refuses the others. */
public final class Locales {
    /** The decimal point and the separator of thousands. */
    public static final String US_SIGNS = ".,";

    private Locales() {}

    /** What a locale writes in the place of `US_SIGNS`. */
    public static String numberSigns(Locale locale) {
        return switch (locale == null ? "" : locale.toString()) {
            case "", "en", "en_US", "en_GB", "en_CA", "en_IN", "ja", "ja_JP", "ko", "ko_KR", "zh", "zh_CN" -> US_SIGNS;
            case "de", "de_DE", "es", "es_ES", "it", "it_IT", "nl", "nl_NL", "pt", "pt_BR", "id_ID", "vi_VN" -> ",.";
            case "fr", "fr_FR" -> ",\u202f";
            case "fr_CA", "pl", "pl_PL" -> ",\u00a0";
            default -> refuse(locale);
        };
    }

    public static String percentPattern(Locale locale) {
        return switch (locale.getLanguage()) {
            case "de", "es", "fr" -> "#,##0\u00a0%";
            default -> "#,##0%";
        };
    }

    public static String moneyPattern(Locale locale) {
        return switch (locale.toString()) {
            case "en_US", "en_CA" -> "$#,##0.00";
            case "en_GB" -> "£#,##0.00";
            case "en_IN" -> "₹#,##0.00";
            case "de_DE", "es_ES", "fr_FR", "it_IT" -> "#,##0.00\u00a0€";
            case "nl_NL" -> "€\u00a0#,##0.00;€\u00a0-#,##0.00";
            case "fr_CA" -> "#,##0.00\u00a0$";
            case "pl_PL" -> "#,##0.00\u00a0zł";
            case "pt_BR" -> "R$\u00a0#,##0.00";
            case "id_ID" -> "Rp#,##0.00";
            case "vi_VN" -> "#,##0\u00a0₫";
            case "ja_JP" -> "￥#,##0";
            case "ko_KR" -> "₩#,##0";
            case "zh_CN" -> "¥#,##0.00";
            default -> refuse(locale);
        };
    }

    /** Accepts the locales that can be the default, which the rest of the library takes to be English. */
    public static void requireEnglish(Locale locale) {
        switch (String.valueOf(locale)) {
            case "", "en", "en_US", "en_GB", "en_CA" -> {}
            default -> refuse(locale);
        }
    }

    /** Accepts only US English, for what differs between English-speaking countries, such as the first day of a week. */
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

    /** Accepts the locales that name months and days as US English does. */
    public static void requireUsWords(Locale locale) {
        if (!locale.equals(Locale.ENGLISH)) {
            requireUs(locale);
        }
    }

    private static String refuse(Locale locale) {
        Host.refuse("The locale `" + locale + "` is not supported here for this.");
        return null;
    }
}
