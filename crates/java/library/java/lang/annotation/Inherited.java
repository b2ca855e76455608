package java.lang.annotation;

/** Marks an annotation that a class passes to its subclasses. */
public @interface Inherited {}
