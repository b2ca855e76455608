package org.junit.jupiter.params.provider;

/** Gives the constants of an enum. */
public @interface EnumSource {
    Class<? extends Enum<?>> value() default NullEnum.class;

    String[] names() default {};

    Mode mode() default Mode.INCLUDE;

    enum Mode { INCLUDE, EXCLUDE, MATCH_ALL, MATCH_ANY }
}
