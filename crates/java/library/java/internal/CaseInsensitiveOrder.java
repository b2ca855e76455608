package java.internal;

import java.util.Comparator;

/** Lends {@code String} its one static field, so that only programs that use it initialise it. */
public interface CaseInsensitiveOrder {
    Comparator<String> CASE_INSENSITIVE_ORDER = (first, second) -> first.compareToIgnoreCase(second);
}
