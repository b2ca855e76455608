package java.lang;

/** Names the warnings that a compiler should keep to itself. */
public @interface SuppressWarnings {
    String[] value();
}
