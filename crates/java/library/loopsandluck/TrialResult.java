package loopsandluck;

import java.internal.Abandoned;
import java.internal.TestHost;
import java.internal.TrialHost;
import java.util.ArrayList;
import java.util.List;

/** What a trial did, and the failures that it can show. Each takes the rest of a sentence that begins with the call. */
public final class TrialResult {
    public enum Ending { RETURNED, EXITED, THREW, ENDLESS, WANTS_INPUT }

    private static final int LONGEST_QUOTE = 70;

    final Trial trial;
    final TrialStage stage;
    final long firstStep = TestHost.steps();
    long endStep;
    long work;
    Object value;

    private Ending ending;
    private Throwable thrown;
    private boolean usedClock;
    private List<PrintedText> lines;
    private List<PrintedText> words;

    TrialResult(Trial trial) {
        this.trial = trial;
        stage = new TrialStage(trial);
    }

    void end(Throwable thrown) {
        endStep = TestHost.steps();
        usedClock = stage.hasReadClock();
        this.thrown = thrown;
        if (thrown instanceof Abandoned abandoned) {
            boolean isEndless = abandoned.reason == Abandoned.OUT_OF_TIME;
            ending = stage.wantsInput ? Ending.WANTS_INPUT : isEndless ? Ending.ENDLESS : Ending.EXITED;
        } else {
            ending = thrown == null ? Ending.RETURNED : Ending.THREW;
        }
    }

    public Ending ending() {
        return ending;
    }

    public boolean isFinished() {
        return ending == Ending.RETURNED || ending == Ending.EXITED && trial.mayExit;
    }

    /** Fails the test unless the trial came to its end. */
    public TrialResult finished() {
        if (isFinished()) {
            return this;
        }
        throw switch (ending) {
            case ENDLESS -> failure("ENDLESS", 0, "never ends.");
            case WANTS_INPUT -> wantsInput("asks for more input than it should need.");
            case EXITED -> failure("AT", endStep - 1, "ends the whole program with `System.exit`.");
            default -> threw();
        };
    }

    private TrialFailure threw() {
        Throwable cause = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
        String explanation = TrialHost.explain(thrown);
        String rest = "throws `" + cause.getClass().getSimpleName() + "`." + (explanation == null ? "" : " " + explanation);
        TrialFailure failure = failure("THREW", 0, rest);
        failure.origin = thrown;
        return failure;
    }

    /** What the code returned. */
    public Object value() {
        return value;
    }

    /** What the code threw, or null. */
    public Throwable thrown() {
        return ending == Ending.THREW ? thrown : null;
    }

    /** The instructions that it took. */
    public long work() {
        return work;
    }

    /** How many steps the stepper would show of it. */
    public long steps() {
        return endStep - firstStep;
    }

    /** All that it printed, to either stream, without what was typed or a terminal's colours. */
    public String output() {
        return stage.transcript.text();
    }

    public List<PrintedText> lines() {
        if (lines == null) {
            lines = stage.transcript.lines();
        }
        return lines;
    }

    /** The words, in lower case, and the whole numbers among them. */
    public List<PrintedText> words() {
        if (words == null) {
            words = stage.transcript.words();
        }
        return words;
    }

    public List<PrintedText> numbers() {
        List<PrintedText> numbers = new ArrayList<>();
        for (PrintedText word : words()) {
            if (word.isNumber()) {
                numbers.add(word);
            }
        }
        return numbers;
    }

    /** Each time that it asked for a line, with the one that it did not get. */
    public List<TrialEvent> reads() {
        return stage.reads;
    }

    /** The draws that it made, which {@code Trial.draws} can make again. */
    public double[] draws() {
        return stage.draws.made();
    }

    /** At most so many fractions that cover its first draw evenly: one for each value, if there are no more. */
    public double[] sweep(int most) {
        return stage.draws.sweep(most);
    }

    /** Whether it gave a {@code Random} a seed that owes nothing to the clock, and so cannot be steered. */
    public boolean usedFixedSeed() {
        return stage.hasFixedSeed;
    }

    public boolean usedClock() {
        return usedClock;
    }

    public TrialFailure wrongResult(String rest) {
        return failure("WRONG_RESULT", 0, rest);
    }

    public TrialFailure wrongLine(TrialEvent printed, String rest) {
        return failure("WRONG_LINE", printed.step(), rest);
    }

    public TrialFailure extraLine(TrialEvent printed, String rest) {
        return failure("EXTRA_LINE", printed.step(), rest);
    }

    public TrialFailure missingOutput(String rest) {
        return failure("MISSING_OUTPUT", 0, rest);
    }

    /** The method in which this happened was handed a wrong value. */
    public TrialFailure wrongArgument(TrialEvent inside, String rest) {
        return failure("WRONG_ARGUMENT", inside.step(), rest);
    }

    /** The fault is in how its first draw is used. */
    public TrialFailure wrongDraw(String rest) {
        return stage.draws.count == 0 ? wrongResult(rest) : failure("AT", stage.draws.firstStep, rest);
    }

    /** Its loop went round too often, or too seldom. */
    public TrialFailure wrongTurns(String rest) {
        return failure("WRONG_TURNS", 0, rest);
    }

    public TrialFailure wrongAt(TrialEvent event, String rest) {
        return failure("AT", event.step(), rest);
    }

    public TrialFailure wantsInput(String rest) {
        return failure("WANTS_INPUT", 0, rest);
    }

    private TrialFailure failure(String symptom, long step, String rest) {
        return new TrialFailure(this + " " + rest, this, symptom, step);
    }

    /** Text as a sentence can hold it: on one line, short and in quotation marks, or else "nothing". */
    public static String quote(String text) {
        StringBuilder line = new StringBuilder();
        String trimmed = text.strip();
        for (int i = 0; i < trimmed.length() && line.length() <= LONGEST_QUOTE; i++) {
            char unit = trimmed.charAt(i);
            if (unit > ' ') {
                line.append(unit == '`' ? '\'' : unit);
            } else if (i > 0 && trimmed.charAt(i - 1) > ' ') {
                line.append(' ');
            }
        }
        if (line.length() > LONGEST_QUOTE) {
            return "“" + line.substring(0, LONGEST_QUOTE - 1) + "…”";
        }
        return line.length() == 0 ? "nothing" : "“" + line + "”";
    }

    /** The call and its circumstance, as a sentence begins. */
    @Override
    public String toString() {
        return "`" + trial.call + "`" + (trial.circumstance == null ? "" : ", " + trial.circumstance + ",");
    }
}
