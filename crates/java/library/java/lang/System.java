package java.lang;

import java.internal.ConsoleInput;
import java.internal.ConsoleOutput;
import java.internal.Disk;
import java.internal.Host;
import java.io.InputStream;
import java.io.PrintStream;

/** The console, the clock and the way out. */
public final class System {
    public static final InputStream in = new ConsoleInput();
    public static final PrintStream out = new PrintStream(new ConsoleOutput(false));
    public static final PrintStream err = new PrintStream(new ConsoleOutput(true));

    private System() {}

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);

    public static native int identityHashCode(Object object);

    public static native long currentTimeMillis();

    public static native long nanoTime();

    public static native void exit(int status);

    /** Only a suggestion, in Java too. */
    public static void gc() {}

    public static String lineSeparator() {
        return "\n";
    }

    public static String getProperty(String key) {
        switch (key) {
            case "line.separator":
                return "\n";
            case "file.separator":
                return "/";
            case "path.separator":
                return ":";
            case "user.dir":
                return Disk.workingFolder();
            case "java.io.tmpdir":
                return Disk.temporaryFolder();
            default:
                Host.refuse("The system property `" + key + "` is not supported here.");
                return null;
        }
    }
}
