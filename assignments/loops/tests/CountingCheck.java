import java.util.ArrayList;
import java.util.List;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentMethod;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;

/** Checks red or green. One telling call shows where the values stand among titles and counters. */
class CountingCheck {

    private record Bounds(int lower, int upper, int step) {
        List<Long> values() {
            List<Long> values = new ArrayList<>();
            for (long value = lower; value <= upper; value += step) {
                values.add(value);
            }
            return values;
        }

        boolean has(long value) {
            return value == lower || value == upper || value == step;
        }
    }

    /** So many numbers come before the first value and after the last, and each value is `stride` on from another. */
    private record Layout(int before, int stride, int after) {
        List<PrintedText> values(List<PrintedText> numbers) {
            List<PrintedText> values = new ArrayList<>();
            for (int i = before; i < numbers.size() - after; i += stride) {
                values.add(numbers.get(i));
            }
            return values;
        }
    }

    /** Its values are like no number in a title. */
    private static final Bounds TELLING = new Bounds(101, 112, 5);

    /** The easiest to follow come first. */
    private static final List<Bounds> CALLS = List.of(
        new Bounds(1, 3, 1),
        new Bounds(1, 4, 2),
        new Bounds(2, 8, 3),
        new Bounds(5, 5, 2),
        new Bounds(0, 4, 2),
        new Bounds(3, 7, 20),
        new Bounds(-2, 1, 1),
        new Bounds(-9, -2, 3),
        TELLING,
        new Bounds(999_990, 1_000_010, 10),
        new Bounds(-1200, 1200, 2)
    );

    private static final Bounds EMPTY = new Bounds(5, 4, 2);

    private final StudentMethod method;
    private Layout layout;
    private String doubt;
    private boolean hasPassed;

    CountingCheck(StudentMethod method) {
        this.method = method;
    }

    void check() {
        TrialResult telling = method.trial(TELLING.lower, TELLING.upper, TELLING.step).fresh().attempt();
        layout = telling.isFinished() ? layoutOf(telling) : null;
        if (layout == null) {
            throw explainWithoutLayout(telling);
        }
        for (Bounds bounds : CALLS) {
            judge(run(bounds), bounds, telling);
        }
        checkEmpty(telling);
        judge(method.trial(1, 3, 1).given("when it has been called before").run(), CALLS.getFirst(), telling);
        if (doubt != null) {
            throw Feedback.unsure(doubt);
        }
        hasPassed = true;
    }

    /** A remark that only some calls earn, such as "3 was reached", moves the values. Commas within a value split it. */
    private void judge(TrialResult result, Bounds bounds, TrialResult telling) {
        List<PrintedText> printed = layout.values(result.numbers());
        boolean isGrouped = bounds.upper >= 1000 && result.output().contains(String.format("%,d", bounds.upper));
        if (
            valuesOf(printed).equals(bounds.values()) ||
            isGrouped ||
            (bounds.upper >= 1000 && areCrowded(result, bounds)) ||
            valuesOf(withoutRemarks(result, telling)).equals(bounds.values())
        ) {
            return;
        }
        if (!hasRemark(result, telling) || !valuesOf(result.numbers()).containsAll(bounds.values())) {
            throw mismatch(result, bounds, printed);
        }
        doubt =
            result +
            " printed " +
            TrialResult.quote(result.output()) +
            ", in which the values cannot be told from the rest.";
    }

    /** Columns of a fixed width leave no gap between values that fill them. */
    private static boolean areCrowded(TrialResult result, Bounds bounds) {
        StringBuilder values = new StringBuilder();
        for (long value : bounds.values()) {
            values.append(value);
        }
        return result.output().replace(" ", "").replace("\n", "").contains(values);
    }

    private static boolean hasRemark(TrialResult result, TrialResult telling) {
        String usual = telling.output().toLowerCase();
        for (PrintedText word : result.words()) {
            if (!word.isNumber() && !usual.contains(word.text())) {
                return true;
            }
        }
        return false;
    }

    private TrialResult run(Bounds bounds) {
        return method.trial(bounds.lower, bounds.upper, bounds.step).fresh().run();
    }

    private static Layout layoutOf(TrialResult telling) {
        List<PrintedText> numbers = telling.numbers();
        for (int stride = 1; stride <= 4; stride++) {
            for (int before = 0; before < 50 && before + 2 * stride < numbers.size(); before++) {
                Layout layout = new Layout(before, stride, numbers.size() - before - 2 * stride - 1);
                if (valuesOf(layout.values(numbers)).equals(TELLING.values()) && isOnlyTrimmed(telling, layout)) {
                    return layout;
                }
            }
        }
        return null;
    }

    /** Whether the numbers around the values are counters, totals or echoed bounds, and not values gone astray. */
    private static boolean isOnlyTrimmed(TrialResult telling, Layout layout) {
        List<PrintedText> numbers = telling.numbers();
        List<PrintedText> values = layout.values(numbers);
        boolean hasHeading = valuesOf(numbers.subList(0, layout.before)).equals(List.of(101L, 112L, 5L));
        for (PrintedText number : hasHeading ? numbers.subList(layout.before, numbers.size()) : numbers) {
            if (values.contains(number) || (number.value() < 50 && layout.stride > 1) || number.value() >= 200) {
                continue;
            }
            boolean isEcho =
                TELLING.has(number.value()) || TELLING.values().contains(number.value()) || number.value() < 50;
            boolean isInLoop =
                layout.stride == 1 && number.isFromSamePlaceAs(values.get(1)) && number.step() != values.get(1).step();
            if (!isEcho || isInLoop || !isLabelled(telling, number)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isLabelled(TrialResult result, PrintedText number) {
        String line = result.lines().get(number.line()).text();
        return !line.toLowerCase().equals(line.toUpperCase());
    }

    /** Where the values stand bare on their lines, a line with words on it is a remark. */
    private List<PrintedText> withoutRemarks(TrialResult result, TrialResult telling) {
        List<PrintedText> numbers = result.numbers();
        if (!isLabelled(telling, layout.values(telling.numbers()).getLast())) {
            numbers.removeIf(number -> isLabelled(result, number));
        }
        return numbers;
    }

    /** An empty range may earn a warning, which may name the bounds. */
    private void checkEmpty(TrialResult telling) {
        TrialResult result = run(EMPTY);
        List<PrintedText> printed = layout.values(result.numbers());
        PrintedText usual = layout.values(telling.numbers()).getFirst();
        boolean isWarning =
            printed.isEmpty() || !wordsBeside(telling, usual).equals(wordsBeside(result, printed.getFirst()));
        if (!isWarning && valuesOf(printed).equals(List.of((long) EMPTY.lower))) {
            throw result
                .extraLine(printed.getFirst(), "should print no values, since 5 is already past 4. It printed 5.")
                .comparing("", "5")
                .hint("Test the value before you print it.");
        }
    }

    private static List<String> wordsBeside(TrialResult result, PrintedText number) {
        List<String> words = new ArrayList<>();
        for (PrintedText word : result.words()) {
            if (word.line() == number.line() && !word.isNumber()) {
                words.add(word.text());
            }
        }
        return words;
    }

    /** The telling call went wrong. With no title in the way, a smaller call shows the same fault. */
    private TrialFailure explainWithoutLayout(TrialResult telling) {
        if (!telling.isFinished()) {
            run(CALLS.getFirst());
            telling.finished();
        }
        List<PrintedText> numbers = telling.numbers();
        List<Long> values = valuesOf(numbers);
        if (values.contains(101_106_111L) && run(CALLS.getFirst()).numbers().size() >= 3) {
            throw Feedback.unsure("Its columns are so narrow that values of three digits run together.");
        }
        boolean hasStray = false;
        boolean hasWords = false;
        for (PrintedText number : numbers) {
            boolean isLabelled = isLabelled(telling, number);
            hasWords |= isLabelled;
            hasStray |=
                !TELLING.values().contains(number.value()) &&
                !(isLabelled && (TELLING.has(number.value()) || number.value() < 50));
        }
        if (values.contains(101106111L)) {
            throw Feedback.unsure("Its values run together, as in " + TrialResult.quote(telling.output()) + ".");
        }
        if (
            hasWords &&
            !hasStray &&
            values.containsAll(TELLING.values()) &&
            values.indexOf(106L) < values.lastIndexOf(111L)
        ) {
            throw Feedback.unsure(
                "Its values cannot be told from the rest of " + TrialResult.quote(telling.output()) + "."
            );
        }
        for (Bounds bounds : hasWords ? List.<Bounds>of() : CALLS) {
            TrialResult result = run(bounds);
            if (!valuesOf(result.numbers()).equals(bounds.values())) {
                return mismatch(result, bounds, result.numbers());
            }
        }
        List<PrintedText> bare = new ArrayList<>(numbers);
        bare.removeIf(number -> isLabelled(telling, number));
        return mismatch(telling, TELLING, bare.isEmpty() ? numbers : bare);
    }

    private static TrialFailure mismatch(TrialResult result, Bounds bounds, List<PrintedText> printed) {
        List<Long> wanted = bounds.values();
        List<Long> got = valuesOf(printed);
        int same = 0;
        while (same < wanted.size() && same < got.size() && wanted.get(same).equals(got.get(same))) {
            same++;
        }
        String rest =
            "should print " +
            TrialResult.quote(spaced(wanted)) +
            ", but it printed " +
            TrialResult.quote(spaced(got)) +
            ".";
        TrialFailure failure;
        if (same == got.size()) {
            failure = result.missingOutput(rest);
            if (same < wanted.size() && wanted.get(same) == bounds.upper) {
                failure.hint("The upper bound was left out.");
            }
        } else if (same == wanted.size()) {
            failure = result.extraLine(printed.get(same), rest).hint("It goes on after the last value.");
        } else {
            failure = result
                .wrongLine(printed.get(same), rest)
                .hint(same == 0 ? "It does not start at the lower bound." : "It does not go up by the step.");
        }
        return failure.comparing(spaced(wanted), spaced(got));
    }

    /** Whether its values were right on the telling call, at least. */
    boolean canBeCompared() {
        return layout != null;
    }

    private boolean isRightOn(Bounds bounds) {
        if (hasPassed) {
            return true;
        }
        TrialResult result = method.trial(bounds.lower, bounds.upper, bounds.step).fresh().attempt();
        return result.isFinished() && valuesOf(layout.values(result.numbers())).equals(bounds.values());
    }

    /** This has passed, and is compared wherever the model is right. Titles may name their own method and loop. */
    void checkPrintsAs(CountingCheck model) {
        for (Bounds bounds : CALLS.subList(0, CALLS.size() - 1)) {
            if (!model.isRightOn(bounds)) {
                continue;
            }
            TrialResult own = run(bounds);
            TrialResult other = model.run(bounds);
            String wanted = model.valueLines(other);
            if (!neutral(valueLines(own)).equals(neutral(wanted))) {
                throw own
                    .wrongLine(
                        own.numbers().get(Math.min(layout.before, own.numbers().size() - 1)),
                        "should print its values just as `red` does, but lays them out differently."
                    )
                    .comparing(wanted, valueLines(own));
            }
        }
        for (Bounds bounds : List.of(TELLING, EMPTY)) {
            if (model.isRightOn(bounds) && !neutral(run(bounds).output()).equals(neutral(model.run(bounds).output()))) {
                throw Feedback.unsure(
                    "It prints the same values as `red`, but not the same titles or line breaks around them."
                );
            }
        }
    }

    /** From the first value to the last. */
    private String valueLines(TrialResult result) {
        List<PrintedText> values = layout.values(result.numbers());
        if (values.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (PrintedText line : result.lines().subList(values.getFirst().line(), values.getLast().line() + 1)) {
            text.append(line.text()).append('\n');
        }
        String last = values.getLast().text();
        int start = text.indexOf(values.getFirst().text());
        int end = text.lastIndexOf(last) + last.length();
        // Values that run together are no number that can be found.
        return start < 0 || end < start + last.length() ? text.toString().strip() : text.substring(start, end);
    }

    private static String neutral(String text) {
        return (text.toLowerCase().replace("green", "red").replace("while", "for") + "$")
            .replace(" \n", "\n")
            .replace(" $", "$");
    }

    private static List<Long> valuesOf(List<PrintedText> numbers) {
        List<Long> values = new ArrayList<>();
        for (PrintedText number : numbers) {
            values.add(number.value());
        }
        return values;
    }

    private static String spaced(List<Long> values) {
        String list = values.toString();
        return list.substring(1, list.length() - 1).replace(",", "");
    }
}
