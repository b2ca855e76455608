package loopsandluck;

import java.internal.Abandoned;
import java.internal.ConsoleInput;
import java.internal.ConsoleOutput;
import java.internal.Host;
import java.internal.TestHost;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.engine.Limits;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.opentest4j.AssertionFailedError;

/** One run of some of the student's code, with its input and its draws chosen and its output kept. */
public final class Trial {
    private static final long USUAL_WORK = 5_000_000;

    final String call;
    String circumstance;
    String[] input = {};
    double[] draws = {};
    long seed;
    boolean hasChosenDraws;
    boolean mayExit;

    private final ThrowingSupplier<?> code;
    private long work = USUAL_WORK;
    private boolean isFresh;

    private Trial(String call, ThrowingSupplier<?> code) {
        this.call = call;
        this.code = code;
    }

    /** The call is what the student reads, such as {@code red(2, 9, 3)}. */
    public static Trial of(String call, Executable code) {
        return new Trial(call, () -> {
            code.execute();
            return null;
        });
    }

    /** The same for code that gives a value. */
    public static Trial returning(String call, ThrowingSupplier<?> code) {
        return new Trial(call, code);
    }

    /** Words that follow the call in a failure, such as "on a deck of 5 cards". */
    public Trial given(String circumstance) {
        this.circumstance = circumstance;
        return this;
    }

    /** The lines that are typed, each when it is asked for. */
    public Trial input(String... lines) {
        input = lines;
        return this;
    }

    /** The first draws, each from 0 up to 1: how far along its range it falls. Fair ones follow. */
    public Trial draws(double... fractions) {
        for (double fraction : fractions) {
            if (!(fraction >= 0 && fraction < 1)) {
                throw Feedback.unsure("The test chose the draw " + fraction + ", which is not from 0 up to 1.");
            }
        }
        draws = fractions;
        hasChosenDraws = true;
        return this;
    }

    /** The seed of the fair draws, which is otherwise 0. */
    public Trial seed(long seed) {
        this.seed = seed;
        hasChosenDraws = true;
        return this;
    }

    /** The instructions after which it counts as never ending. */
    public Trial work(long instructions) {
        work = instructions;
        return this;
    }

    /** Starts the student's classes anew, as if the program had just been launched. */
    public Trial fresh() {
        isFresh = true;
        return this;
    }

    /** Counts {@code System.exit} as a proper end. */
    public Trial mayExit() {
        mayExit = true;
        return this;
    }

    /** Runs it, and fails the test unless it comes to its end. */
    public TrialResult run() {
        return attempt().finished();
    }

    /** Runs it, however it ends. */
    public TrialResult attempt() {
        if (Host.stage != null) {
            throw Feedback.unsure("The test starts a trial inside another.");
        }
        if (isFresh) {
            StudentClass.startAnew();
        }
        TrialResult result = new TrialResult(this);
        Throwable thrown = perform(result);
        if (thrown instanceof AssertionFailedError assertion) {
            throw assertion;
        }
        if (thrown instanceof Abandoned abandoned && abandoned.reason == Abandoned.REFUSED) {
            throw abandoned;
        }
        result.end(thrown);
        return result;
    }

    /** The console is a new one, since an earlier trial may have closed it or left half a line unread. */
    private Throwable perform(TrialResult result) {
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        long start = TestHost.time();
        Throwable thrown;
        try {
            System.setIn(new ConsoleInput());
            System.setOut(new PrintStream(new ConsoleOutput(false)));
            System.setErr(new PrintStream(new ConsoleOutput(true)));
            Host.stage = result.stage;
            thrown = Limits.attemptWithin(work, () -> result.value = code.get());
        } catch (Abandoned testsOwnTimeout) {
            restore(in, out, err);
            throw testsOwnTimeout;
        }
        restore(in, out, err);
        result.work = TestHost.time() - start;
        return thrown;
    }

    private static void restore(InputStream in, PrintStream out, PrintStream err) {
        Host.stage = null;
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
    }
}
