package java.lang;

/** Marks what should no longer be used. */
public @interface Deprecated {
    String since() default "";

    boolean forRemoval() default false;
}
