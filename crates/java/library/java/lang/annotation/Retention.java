package java.lang.annotation;

/** Says whether reflection can see an annotation. */
public @interface Retention {
    RetentionPolicy value();
}
