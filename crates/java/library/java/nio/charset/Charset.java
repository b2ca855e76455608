package java.nio.charset;

import java.internal.Utf8;

/** An encoding. There is only UTF-8. */
public abstract class Charset implements Comparable<Charset> {
    Charset() {}

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    public static Charset forName(String name) {
        Utf8.require(name);
        return defaultCharset();
    }

    public final String name() {
        return "UTF-8";
    }

    public final String toString() {
        return name();
    }

    public final boolean equals(Object other) {
        return this == other;
    }

    public final int hashCode() {
        return name().hashCode();
    }

    public final int compareTo(Charset other) {
        return name().compareTo(other.name());
    }
}
