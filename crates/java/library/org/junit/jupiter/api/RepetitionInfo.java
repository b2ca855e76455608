package org.junit.jupiter.api;

/** Tells a repeated test how far it has got. */
public interface RepetitionInfo {
    int getCurrentRepetition();

    int getTotalRepetitions();
}
