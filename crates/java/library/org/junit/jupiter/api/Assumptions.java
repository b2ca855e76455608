package org.junit.jupiter.api;

import java.internal.Launcher;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.TestAbortedException;

/** Skips a test that cannot be run. */
public class Assumptions {
    protected Assumptions() {}

    public static void assumeTrue(boolean holds) { assume(holds, "assumption is not true"); }
    public static void assumeTrue(boolean holds, String message) { assume(holds, message); }
    public static void assumeTrue(boolean holds, Supplier<String> message) { assume(holds, message); }
    public static void assumeTrue(BooleanSupplier holds) { assume(holds.getAsBoolean(), "assumption is not true"); }
    public static void assumeTrue(BooleanSupplier holds, String message) { assume(holds.getAsBoolean(), message); }
    public static void assumeTrue(BooleanSupplier holds, Supplier<String> message) { assume(holds.getAsBoolean(), message); }
    public static void assumeFalse(boolean holds) { assume(!holds, "assumption is not false"); }
    public static void assumeFalse(boolean holds, String message) { assume(!holds, message); }
    public static void assumeFalse(boolean holds, Supplier<String> message) { assume(!holds, message); }
    public static void assumeFalse(BooleanSupplier holds) { assume(!holds.getAsBoolean(), "assumption is not false"); }
    public static void assumeFalse(BooleanSupplier holds, String message) { assume(!holds.getAsBoolean(), message); }
    public static void assumeFalse(BooleanSupplier holds, Supplier<String> message) { assume(!holds.getAsBoolean(), message); }
    public static <V> V abort() { throw new TestAbortedException(); }
    public static <V> V abort(String message) { throw new TestAbortedException(message); }
    public static void assumingThat(BooleanSupplier holds, Executable code) { assumingThat(holds.getAsBoolean(), code); }

    public static void assumingThat(boolean holds, Executable code) {
        try {
            if (holds) {
                code.execute();
            }
        } catch (Throwable thrown) {
            throw Launcher.rethrow(thrown);
        }
    }

    private static void assume(boolean holds, Object message) {
        if (!holds) {
            String text = Checks.text(message);
            throw new TestAbortedException(text.isEmpty() ? "Assumption failed" : "Assumption failed: " + text);
        }
    }
}
