package loopsandluck;

import java.internal.Host;
import java.internal.Stage;
import java.internal.TrialHost;
import java.util.ArrayList;
import java.util.List;

/** Gives a trial its input and its draws, and keeps what it does with them. */
final class TrialStage implements Stage {
    final Transcript transcript = new Transcript();
    final List<TrialEvent> reads = new ArrayList<>();
    final TrialDraws draws;
    boolean wantsInput;
    boolean hasFixedSeed;

    private final String[] input;
    private final int outerCalls = TrialHost.trace().length - TrialHost.STEP_PLACES;
    private final long earlierAnswers = TrialHost.hostAnswers();

    TrialStage(Trial trial) {
        input = trial.input;
        draws = new TrialDraws(trial.draws, trial.seed, ChanceChart.isRunning && !trial.hasChosenDraws);
    }

    private TrialEvent now() {
        return new TrialEvent(TrialHost.trace(), outerCalls, reads.size());
    }

    @Override
    public void notePrinted(String text) {
        transcript.add(text, now());
    }

    @Override
    public String readLine() {
        TrialEvent read = now();
        reads.add(read);
        if (reads.size() > input.length) {
            wantsInput = true;
            // Like any exit, it ends the trial past every `catch`.
            System.exit(0);
        }
        String line = input[reads.size() - 1] + "\n";
        transcript.endLine(read);
        Host.printOutside(false, line);
        return line;
    }

    @Override
    public long drawWhole(long low, long high) {
        return draws.whole(low, high);
    }

    @Override
    public double drawFraction() {
        return draws.fraction();
    }

    /** A seed that comes after a look at the clock, or after a draw, is taken to be made of it. */
    @Override
    public boolean keepsSeed() {
        boolean isFixed = !hasReadClock() && draws.count == 0;
        hasFixedSeed |= isFixed;
        return isFixed;
    }

    boolean hasReadClock() {
        return TrialHost.hostAnswers() - earlierAnswers > (draws.areFromHost ? draws.count : 0);
    }
}
