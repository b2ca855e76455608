package org.jetbrains.annotations;

/** Advice for an editor, which changes nothing in a run. */
public @interface NotNull {
    String value() default "";
}
