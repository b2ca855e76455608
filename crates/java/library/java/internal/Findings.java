package java.internal;

/** What the test that is under way has to say beyond its verdict. The machine reads these fields by name. */
public final class Findings {
    /** An error that brings findings of its own, which count only if it is what ends the test. */
    public interface Source {
        void addTo(Findings findings);
    }

    private static Findings current;

    public String note;
    public String hint;

    /** The error that `expected` and `got` belong to. */
    private Throwable comparison;
    public String expected;
    public String got;

    public String call;
    public long firstStep;
    public long endStep;
    public String symptom;
    public long step;

    /** What the student's code threw, if that is the failure. */
    public Throwable origin;

    public String chartTitle;
    public String[] labels;
    public double[] chances;
    public long[] counts;

    public static Findings current() {
        if (current == null) {
            current = new Findings();
        }
        return current;
    }

    /** Gives the error back, having kept the values that it is about. */
    public static <E extends Throwable> E compared(E error, Object expected, Object got) {
        Findings findings = current();
        try {
            findings.expected = AnyArray.show(expected);
            findings.got = AnyArray.show(got);
            findings.comparison = error;
        } catch (RuntimeException | StackOverflowError faultyToString) {
            findings.comparison = null;
        }
        return error;
    }

    /** Ends a test's findings. The failure is null unless it failed. */
    public static Findings take(Throwable failure) {
        Findings findings = current();
        current = null;
        if (failure == null) {
            findings.hint = null;
        }
        if (failure == null || failure != findings.comparison) {
            findings.expected = null;
        }
        if (failure instanceof Source source) {
            source.addTo(findings);
        }
        return findings;
    }
}
