package java.util;

import java.internal.Locales;
import java.io.Serializable;

/** A language and a country. Any can be named, but only English ones can format or parse. */
public final class Locale implements Serializable, Cloneable {
    public static final Locale ROOT = new Locale("");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");
    public static final Locale CANADA = new Locale("en", "CA");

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
