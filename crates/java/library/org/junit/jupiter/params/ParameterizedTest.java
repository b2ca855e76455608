package org.junit.jupiter.params;

/** Marks a test that runs once for each set of arguments. */
public @interface ParameterizedTest {
    String DISPLAY_NAME_PLACEHOLDER = "{displayName}";

    String INDEX_PLACEHOLDER = "{index}";

    String ARGUMENTS_PLACEHOLDER = "{arguments}";

    String name() default "[{index}] {arguments}";
}
