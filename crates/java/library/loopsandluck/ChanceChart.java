package loopsandluck;

import java.internal.Abandoned;
import java.internal.Findings;
import java.internal.TrialHost;
import java.util.Arrays;
import java.util.function.Supplier;

/** The outcomes of a random method with their exact chances, for "Run it many times". */
public final class ChanceChart {
    /** Whether a chart's trials are under way, which take their draws from the host. */
    static boolean isRunning;

    private final String title;
    private String[] labels = {};
    private double[] chances = {};
    private long[] counts = {};

    private ChanceChart(String title) {
        this.title = title;
    }

    public static ChanceChart titled(String title) {
        return new ChanceChart(title);
    }

    public ChanceChart bar(String label, double chance) {
        int last = labels.length;
        labels = Arrays.copyOf(labels, last + 1);
        chances = Arrays.copyOf(chances, last + 1);
        counts = Arrays.copyOf(counts, last + 1);
        labels[last] = label;
        chances[last] = chance;
        return this;
    }

    /** The function runs one trial and gives its bar's label. It is called only when the chart is asked for. */
    public void offer(Supplier<String> outcome) {
        publish();
        long trials = TrialHost.chartTrials();
        if (trials == 0) {
            return;
        }
        isRunning = true;
        try {
            for (long trial = 0; trial < trials; trial++) {
                count(String.valueOf(outcome.get()));
            }
        } catch (Abandoned abandoned) {
            isRunning = false;
            throw abandoned;
        } finally {
            isRunning = false;
        }
        publish();
        throw new Abandoned(Abandoned.CHARTED, null);
    }

    /** An outcome that should never come gets a bar of its own. */
    private void count(String label) {
        int place = 0;
        while (place < labels.length && !labels[place].equals(label)) {
            place++;
        }
        if (place == labels.length) {
            bar(label, 0);
        }
        counts[place]++;
    }

    private void publish() {
        Findings findings = Findings.current();
        findings.chartTitle = title;
        findings.labels = labels;
        findings.chances = chances;
        findings.counts = counts;
    }
}
