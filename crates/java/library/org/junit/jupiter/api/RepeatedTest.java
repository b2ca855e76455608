package org.junit.jupiter.api;

/** Marks a test that runs several times. */
public @interface RepeatedTest {
    String DISPLAY_NAME_PLACEHOLDER = "{displayName}";

    String CURRENT_REPETITION_PLACEHOLDER = "{currentRepetition}";

    String TOTAL_REPETITIONS_PLACEHOLDER = "{totalRepetitions}";

    String SHORT_DISPLAY_NAME = "repetition {currentRepetition} of {totalRepetitions}";

    String LONG_DISPLAY_NAME = "{displayName} :: " + SHORT_DISPLAY_NAME;

    int value();

    String name() default SHORT_DISPLAY_NAME;
}
