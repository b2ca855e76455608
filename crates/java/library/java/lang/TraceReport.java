package java.lang;

/** The text of {@code printStackTrace}. */
final class TraceReport {
    private final StringBuilder text = new StringBuilder();
    private Throwable[] seen = {};

    private TraceReport() {}

    static String of(Throwable thrown) {
        TraceReport report = new TraceReport();
        report.describe(thrown, "", "", new StackTraceElement[0]);
        return report.text.toString();
    }

    private void describe(Throwable thrown, String indent, String label, StackTraceElement[] outer) {
        for (Throwable earlier : seen) {
            if (earlier == thrown) {
                text.append(indent + label + "[CIRCULAR REFERENCE: " + thrown + "]\n");
                return;
            }
        }
        seen = Throwable.with(seen, thrown);
        text.append(indent + label + thrown + "\n");

        StackTraceElement[] frames = thrown.recordedFrames();
        int shared = sharedFrames(frames, outer);
        for (int i = 0; i < frames.length - shared; i++) {
            text.append(indent + "\tat " + frames[i] + "\n");
        }
        if (shared > 0) {
            text.append(indent + "\t... " + shared + " more\n");
        }
        for (Throwable suppressed : thrown.getSuppressed()) {
            describe(suppressed, indent + "\t", "Suppressed: ", frames);
        }
        Throwable cause = thrown.getCause();
        if (cause != null) {
            describe(cause, indent, "Caused by: ", frames);
        }
    }

    private static int sharedFrames(StackTraceElement[] inner, StackTraceElement[] outer) {
        int most = Math.min(inner.length, outer.length);
        int shared = 0;
        while (shared < most && inner[inner.length - 1 - shared].equals(outer[outer.length - 1 - shared])) {
            shared++;
        }
        return shared;
    }
}
