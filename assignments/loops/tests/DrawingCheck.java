import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentMethod;
import loopsandluck.Trial;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;

/**
 * Checks blue or orange. The count is whichever printed number follows the hits that we choose. Once that can be read,
 * a sweep shows what each draw stands for, whatever the formula.
 */
class DrawingCheck {

    /** The value that is sought while we learn to read the count. */
    static final int USUAL = 4;

    private static final int SWEEP = 101;
    private static final int FINE_SWEEP = 503;
    private static final int SPARE_HITS = 6;
    private static final String RANGE = "A draw should be able to be 1, and 10, and nothing outside them.";

    /** How draws are chosen: a hit and a miss for USUAL, and how many are made and thrown away first. */
    private record Steering(double hit, double miss, int wasted) {}

    private final StudentMethod method;
    private final DrawingTask task;
    private TrialResult first;

    /** Until the count can be read, it is the best guess. */
    private Steering steering = new Steering(0.35, 0.85, 0);

    private CountReader reader;
    private int bestScore = -1;
    private String doubt;

    /** The value whose chart shows most: the one that comes up too seldom, if one does. */
    int charted = USUAL;

    DrawingCheck(StudentMethod method, DrawingTask task) {
        this.method = method;
        this.task = task;
    }

    void check() {
        learnToRead();
        for (String pattern : task.patterns) {
            expect(USUAL, pattern, steering.hit, steering.miss);
        }
        if (reader.isRunningCount()) {
            TrialResult result = play(USUAL, task.patterns.getFirst(), steering, steering.miss).run();
            throw result.extraLine(
                reader.find(result),
                "prints a running count, but should print the count once, when the draws are over."
            );
        }
        double[] drawOf = sweep();
        for (int value = 1; value <= 10; value++) {
            double[] others = new double[9];
            for (int i = 0; i < others.length; i++) {
                others[i] = drawOf[((value + i) % 10) + 1];
            }
            for (String pattern : task.patterns.subList(0, 6)) {
                expect(value, pattern, drawOf[value], others);
            }
        }
        String pattern = task.patterns.get(1);
        Trial again = method.trial(USUAL).draws(script(pattern, steering, steering.miss));
        judge(again.given(task.circumstance(pattern, USUAL) + " and it has been called before").run(), USUAL, pattern);
        if (reader.seemsMislabelled()) {
            doubt = "It prints the count, but seems to have swapped it with another number in its sentence.";
        }
        if (doubt != null) {
            throw Feedback.unsure(doubt);
        }
    }

    boolean canReadCount() {
        return reader != null;
    }

    /** One run on fair draws, for the chart. */
    String outcome(Function<Long, String> label) {
        long count = reader.read(method.trial(charted).fresh().run(), charted);
        return count == CountReader.UNREAD ? "not read" : label.apply(count);
    }

    private void learnToRead() {
        first = method.trial(USUAL).seed(1).fresh().run();
        requireDraws();
        if (!tryOut(steering.hit, steering.miss)) {
            tryOtherFormulas();
        }
        if (bestScore < task.patterns.size()) {
            requireOneDrawEach();
        }
        if (reader == null) {
            String pattern = task.patterns.getFirst();
            throw wrongCount(play(USUAL, pattern, steering, steering.miss).run(), pattern, null);
        }
    }

    private void requireDraws() {
        if (first.usedFixedSeed()) {
            throw first
                .wrongResult("draws the same numbers every time, because its `Random` has a fixed seed.")
                .hint("Write `new Random()`, with nothing between the brackets.");
        }
        if (first.draws().length == 0 && first.usedClock()) {
            throw Feedback.unsure("It takes its numbers from the clock, so the checker cannot choose them.");
        }
        if (first.draws().length == 0) {
            throw first.missingOutput("never draws a random number.");
        }
    }

    /** A number that is made of several draws, as by shuffling, cannot be chosen one draw at a time. */
    private void requireOneDrawEach() {
        int draws = first.draws().length;
        boolean drawsSeveral = task == DrawingTask.BLUE && draws >= 20 && draws % 10 == 0;
        for (PrintedText number : first.numbers()) {
            long count = number.value();
            drawsSeveral |= task == DrawingTask.ORANGE && count > 10 && draws > count && draws % count == 0;
        }
        if (drawsSeveral) {
            throw Feedback.unsure("It makes several draws for each number, so the checker cannot choose the numbers.");
        }
    }

    /** Keeps the reader that is right most often with this hit and miss, and says whether one always is. */
    private boolean tryOut(double hit, double miss) {
        for (int wasted = 0; wasted <= 1 && bestScore < task.patterns.size(); wasted++) {
            Steering tried = new Steering(hit, miss, wasted);
            TrialResult usual = play(USUAL, task.patterns.getFirst(), tried, miss).run();
            if (usual.draws().length > script(task.patterns.getFirst(), tried, miss).length) {
                continue;
            }
            List<TrialResult> results = new ArrayList<>();
            for (PrintedText word : usual.words().reversed()) {
                if (CountReader.valueOf(word) != task.answer(task.patterns.getFirst())) {
                    continue;
                }
                for (String pattern : task.patterns.subList(results.size(), task.patterns.size())) {
                    results.add(play(USUAL, pattern, tried, miss).run());
                }
                keepIfBetter(new CountReader(usual, word), tried, results);
            }
        }
        return bestScore == task.patterns.size();
    }

    /** A count from inside the loop must not hide a wrong one after it. */
    private void keepIfBetter(CountReader tried, Steering triedSteering, List<TrialResult> results) {
        int score = 0;
        for (int i = 0; i < results.size(); i++) {
            score += tried.read(results.get(i), USUAL) == task.answer(task.patterns.get(i)) ? 1 : 0;
        }
        boolean followsHits = score > results.size() / 2;
        if (followsHits && score > bestScore && !(tried.isRunningCount() && reader != null)) {
            bestScore = score;
            reader = tried;
            steering = triedSteering;
        }
    }

    /** Draws that print alike stand for the same thing. A hit is one of the rarer kinds. */
    private void tryOtherFormulas() {
        double[] sweep = first.sweep(SWEEP);
        List<String> outputs = new ArrayList<>();
        List<List<Double>> kinds = new ArrayList<>();
        Double likelyHit = null;
        for (double draw : sweep) {
            double[] same = new double[12];
            Arrays.fill(same, draw);
            TrialResult result = method.trial(USUAL).draws(same).fresh().run();
            String output = result.output();
            if (task == DrawingTask.ORANGE && result.draws().length < same.length) {
                likelyHit = draw;
            }
            if (!outputs.contains(output)) {
                outputs.add(output);
                kinds.add(new ArrayList<>());
            }
            kinds.get(outputs.indexOf(output)).add(draw);
        }
        int count = kinds.size();
        if (count == 2) {
            likelyHit = kinds.get(kinds.get(0).size() < kinds.get(1).size() ? 0 : 1).getFirst();
        }
        for (List<Double> kind : kinds) {
            if (reader == null && likelyHit != null && !kind.contains(likelyHit)) {
                steering = new Steering(likelyHit, kind.getLast(), 0);
            }
        }
        for (int kind = 0; count > 1 && count <= 12 && kind < count; kind++) {
            double hit = kinds.get(kind).getFirst();
            if (
                3 * kinds.get(kind).size() <= sweep.length &&
                (tryOut(hit, kinds.get((kind + 1) % count).getLast()) ||
                    tryOut(hit, kinds.get((kind + count - 1) % count).getLast()))
            ) {
                return;
            }
        }
    }

    /** Hits come before and after the pattern, so that a draw too many shows. */
    private static double[] script(String pattern, Steering steering, double... misses) {
        double[] draws = new double[steering.wasted + pattern.length() + SPARE_HITS];
        Arrays.fill(draws, steering.hit);
        for (int i = 0, missed = 0; i < pattern.length(); i++) {
            if (pattern.charAt(i) == '.') {
                draws[steering.wasted + i] = misses[missed++ % misses.length];
            }
        }
        return draws;
    }

    private Trial play(int value, String pattern, Steering steering, double... misses) {
        return method
            .trial(value)
            .given(task.circumstance(pattern, value))
            .draws(script(pattern, steering, misses))
            .fresh();
    }

    private void expect(int value, String pattern, double hit, double... misses) {
        judge(play(value, pattern, new Steering(hit, misses[0], steering.wasted), misses).run(), value, pattern);
    }

    private void judge(TrialResult result, int value, String pattern) {
        long count = reader.read(result, value);
        if (count == CountReader.UNREAD && !reader.newWords(result, value).isEmpty()) {
            doubt =
                result +
                " printed " +
                TrialResult.quote(lastLine(result).text()) +
                ", in which the count cannot be read.";
        } else if (count != task.answer(pattern)) {
            throw wrongCount(result, pattern, reader.find(result));
        }
    }

    private static PrintedText lastLine(TrialResult result) {
        return result.words().isEmpty() ? null : result.lines().get(result.words().getLast().line());
    }

    private TrialFailure wrongCount(TrialResult result, String pattern, PrintedText count) {
        PrintedText line = count == null ? lastLine(result) : result.lines().get(count.line());
        String rest =
            "should print " +
            task.answer(pattern) +
            ", but it printed " +
            TrialResult.quote(line == null ? "" : line.text()) +
            ".";
        TrialFailure failure =
            line == null ? result.missingOutput(rest) : result.wrongLine(count == null ? result.words().getLast() : count, rest);
        int made = result.draws().length;
        if (made != steering.wasted + pattern.length()) {
            failure = result
                .wrongTurns(rest)
                .hint("It drew " + made + (made == 1 ? " number" : " numbers") + ", not " + pattern.length() + ".");
        }
        return failure.comparing(task.answer(pattern), count != null ? count : line != null ? line : "");
    }

    /** Gives a draw for each value from 1 to 10, and fails unless they are the only ones, and are equally likely. */
    private double[] sweep() {
        double[] drawOf = new double[11];
        int[] shares = shares(first.sweep(SWEEP), drawOf);
        if (!isEven(shares)) {
            shares = shares(first.sweep(FINE_SWEEP), drawOf);
        }
        int rarest = extreme(shares, -1);
        int commonest = extreme(shares, 1);
        if (!isEven(shares)) {
            charted = rarest;
            TrialResult result = method.trial(rarest).draws(drawOf[rarest]).fresh().run();
            long percent = Math.round((100.0 * shares[rarest]) / shares[commonest]);
            throw result
                .wrongDraw(
                    "should draw each number equally often, but " +
                        rarest +
                        " comes up only " +
                        percent +
                        "% as often as " +
                        commonest +
                        "."
                )
                .hint("Rounding, or the remainder of a range that ten does not divide, favours some numbers.");
        }
        return drawOf;
    }

    private int[] shares(double[] sweep, double[] drawOf) {
        int[] shares = new int[11];
        Double stray = null;
        for (double draw : sweep) {
            int value = valueOf(draw, shares, drawOf);
            shares[value]++;
            drawOf[value] = draw;
            if (value == 0 && stray == null && !isDrawnAgain(draw)) {
                stray = draw;
            }
        }
        int rarest = extreme(shares, -1);
        if (shares[rarest] == 0) {
            charted = rarest;
            throw method
                .trial(rarest)
                .seed(1)
                .fresh()
                .run()
                .wrongDraw("never finds a " + rarest + ", whatever is drawn.")
                .hint(RANGE);
        }
        if (stray != null) {
            throw method
                .trial(USUAL)
                .draws(stray)
                .fresh()
                .run()
                .wrongDraw("can draw a number that is not from 1 to 10.")
                .hint(RANGE);
        }
        return shares;
    }

    /** The value for which this draw is a hit, or 0. The likeliest is tried first. */
    private int valueOf(double draw, int[] shares, double[] drawOf) {
        String pattern = task.patterns.getFirst();
        for (int tried = 0; tried < 10; tried++) {
            int value = (((int) (10 * draw) + tried) % 10) + 1;
            double miss = value == USUAL ? steering.miss : steering.hit;
            double[] draws = script(pattern, new Steering(draw, miss, steering.wasted), miss);
            // Hits that are known already end a run of misses soon.
            if (shares[value] > 0) {
                Arrays.fill(draws, draws.length - SPARE_HITS, draws.length, drawOf[value]);
            }
            TrialResult result = method.trial(value).draws(draws).fresh().attempt();
            if (result.ending() == TrialResult.Ending.ENDLESS) {
                throw result.wrongDraw("never ends, because it never finds five of " + value + ".").hint(RANGE);
            }
            boolean wentOn = result.finished().draws().length > draws.length - SPARE_HITS + 1;
            if (!wentOn && reader.read(result, value) == task.answer(pattern)) {
                return value;
            }
        }
        return 0;
    }

    /** Throwing a draw away and making another is fair. */
    private boolean isDrawnAgain(double draw) {
        String pattern = task.patterns.getFirst();
        String longer = pattern.charAt(0) + "." + pattern.substring(1);
        double[] draws = script(longer, steering, steering.miss);
        draws[steering.wasted + 1] = draw;
        return reader.read(method.trial(USUAL).draws(draws).fresh().run(), USUAL) == task.answer(pattern);
    }

    private static int extreme(int[] shares, int direction) {
        int found = 1;
        for (int value = 2; value <= 10; value++) {
            found = direction * shares[value] > direction * shares[found] ? value : found;
        }
        return found;
    }

    /** A sweep cannot always divide by ten. */
    private static boolean isEven(int[] shares) {
        return 5 * shares[extreme(shares, 1)] <= 6 * shares[extreme(shares, -1)];
    }
}
