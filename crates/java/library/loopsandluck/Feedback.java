package loopsandluck;

import java.internal.Abandoned;
import java.internal.Findings;

/** What a test can tell the student besides pass or fail. */
public final class Feedback {
    private Feedback() {}

    /** Ends the test as one that could not be judged. No {@code catch} sees it. Its type lets it follow a {@code throw}. */
    public static Error unsure(String sentence) {
        throw new Abandoned(Abandoned.REFUSED, sentence);
    }

    /** Advice that is shown if the test goes on to fail. A later hint takes its place. */
    public static void hint(String sentence) {
        Findings.current().hint = sentence;
    }

    /** A remark on something that is no fault. Notes add up. */
    public static void note(String sentence) {
        Findings findings = Findings.current();
        if (findings.note == null) {
            findings.note = sentence;
        } else if (!findings.note.contains(sentence)) {
            findings.note += " " + sentence;
        }
    }
}
