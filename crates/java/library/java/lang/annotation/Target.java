package java.lang.annotation;

/** Says what an annotation may stand before. */
public @interface Target {
    ElementType[] value();
}
