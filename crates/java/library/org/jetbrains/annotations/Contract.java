package org.jetbrains.annotations;

/** Advice for an editor, which changes nothing in a run. */
public @interface Contract {
    String value() default "";

    boolean pure() default false;
}
