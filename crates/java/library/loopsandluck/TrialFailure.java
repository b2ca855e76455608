package loopsandluck;

import java.internal.AnyArray;
import java.internal.Findings;
import org.opentest4j.AssertionFailedError;

/** A fault in the student's work, to be thrown by the test that found it. */
public final class TrialFailure extends AssertionFailedError implements Findings.Source {
    Throwable origin;

    /** Null if nothing could be run, as when a method is missing. */
    private final TrialResult result;

    private final String symptom;
    private final long step;
    private String expected;
    private String got;
    private String hint;

    /** For a fault that no trial shows. */
    public TrialFailure(String sentence) {
        this(sentence, null, null, 0);
    }

    TrialFailure(String sentence, TrialResult result, String symptom, long step) {
        super(sentence);
        this.result = result;
        this.symptom = symptom;
        this.step = step;
    }

    /** The two are shown side by side, with their first difference marked. */
    public TrialFailure comparing(Object expected, Object got) {
        this.expected = AnyArray.show(expected);
        this.got = AnyArray.show(got);
        return this;
    }

    public TrialFailure hint(String sentence) {
        hint = sentence;
        return this;
    }

    @Override
    public void addTo(Findings findings) {
        findings.expected = expected;
        findings.got = got;
        findings.origin = origin;
        if (hint != null) {
            findings.hint = hint;
        }
        if (result != null) {
            findings.call = result.trial.call;
            findings.firstStep = result.firstStep;
            findings.endStep = result.endStep;
            findings.symptom = symptom;
            findings.step = step;
        }
    }
}
