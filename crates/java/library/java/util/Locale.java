package java.util;

import java.internal.Host;
import java.internal.Locales;
import java.io.Serializable;

/** A language and a country. Any can be named, but only those that `Locales` knows can format or parse. */
public final class Locale implements Serializable, Cloneable {
    public static final Locale ROOT = new Locale("");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");
    public static final Locale CANADA = new Locale("en", "CA");
    public static final Locale CANADA_FRENCH = new Locale("fr", "CA");
    public static final Locale FRENCH = new Locale("fr");
    public static final Locale FRANCE = new Locale("fr", "FR");
    public static final Locale GERMAN = new Locale("de");
    public static final Locale GERMANY = new Locale("de", "DE");
    public static final Locale ITALIAN = new Locale("it");
    public static final Locale ITALY = new Locale("it", "IT");
    public static final Locale JAPANESE = new Locale("ja");
    public static final Locale JAPAN = new Locale("ja", "JP");
    public static final Locale KOREAN = new Locale("ko");
    public static final Locale KOREA = new Locale("ko", "KR");
    public static final Locale CHINESE = new Locale("zh");
    public static final Locale CHINA = new Locale("zh", "CN");

    private static Locale chosen = US;

    private final String language;
    private final String country;

    public Locale(String language) {
        this(language, "");
    }

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
    }

    public static Locale of(String language) {
        return new Locale(language);
    }

    public static Locale of(String language, String country) {
        return new Locale(language, country);
    }

    public static Locale forLanguageTag(String tag) {
        if (!tag.matches("[a-zA-Z]{2}(-[a-zA-Z]{2})?")) {
            Host.refuse("The language tag `" + tag + "` is not supported here, only one such as `pt-BR`.");
        }
        return new Locale(tag.substring(0, 2), tag.substring(Math.min(3, tag.length())));
    }

    public static Locale getDefault() {
        return chosen;
    }

    public static void setDefault(Locale locale) {
        Locales.requireEnglish(locale);
        chosen = locale;
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    @Override
    public Object clone() {
        return new Locale(language, country);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Locale that && language.equals(that.language) && country.equals(that.country);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return country.isEmpty() ? language : language + "_" + country;
    }
}
