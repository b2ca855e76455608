package org.junit.jupiter.params.provider;

/** Names the methods that give arguments. */
public @interface MethodSource {
    String[] value() default "";
}
