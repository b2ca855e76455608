package org.junit.jupiter.params.provider;

/** Lists arguments, with commas between them. */
public @interface CsvSource {
    String[] value() default {};

    String textBlock() default "";

    char delimiter() default '\0';

    String delimiterString() default "";

    char quoteCharacter() default '\'';

    String emptyValue() default "";

    String[] nullValues() default {};

    boolean ignoreLeadingAndTrailingWhitespace() default true;
}
