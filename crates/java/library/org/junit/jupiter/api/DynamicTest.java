package org.junit.jupiter.api;

import org.junit.jupiter.api.function.Executable;

/** A test that a factory makes. */
public class DynamicTest {
    private final String displayName;
    private final Executable executable;

    private DynamicTest(String displayName, Executable executable) {
        this.displayName = displayName;
        this.executable = executable;
    }

    public static DynamicTest dynamicTest(String displayName, Executable executable) {
        return new DynamicTest(displayName, executable);
    }

    public String getDisplayName() {
        return displayName;
    }

    public Executable getExecutable() {
        return executable;
    }
}
