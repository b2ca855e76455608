import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentClass;
import loopsandluck.StudentMethod;
import loopsandluck.Trial;
import loopsandluck.TrialResult;

/** Checks one of the four methods that ask until they get a fit answer. */
class PromptCheck {

    /** How the words for each of the menu's options may begin. */
    private static final List<List<String>> OPTIONS = List.of(
        List.of("num", "straight", "single", "slot", "pocket"),
        List.of("col", "red"),
        List.of("cash", "quit", "exit", "leave", "stop", "end", "walk", "done", "finish")
    );

    private final StudentMethod method;
    private final List<String> fit;
    private final List<String> unfit;

    /** What getBet is handed, and otherwise null. */
    private final Integer chips;

    /** Whether it is called as main may call it: with the rest of the line that nextInt left. */
    private boolean followsNextInt;

    private PromptCheck(StudentMethod method, Integer chips, List<String> fit, List<String> unfit) {
        this.method = method;
        this.chips = chips;
        this.fit = fit;
        this.unfit = unfit;
        if (!takes(fit.getFirst())) {
            followsNextInt = true;
            followsNextInt = takes(fit.getFirst());
        }
    }

    static PromptCheck menu(StudentClass roulette) {
        StudentMethod method = roulette.method("getMenuChoice", Scanner.class).returning(int.class);
        return new PromptCheck(method, null, List.of("1", "2", "3"), List.of("0", "4", "-1", "12"));
    }

    static PromptCheck number(StudentClass roulette) {
        StudentMethod method = roulette.method("getNumber", Scanner.class).returning(int.class);
        return new PromptCheck(
            method,
            null,
            List.of("17", "0", "36", "1", "35"),
            List.of("-1", "37", "38", "100", "-17")
        );
    }

    static PromptCheck color(StudentClass roulette) {
        StudentMethod method = roulette.method("getColor", Scanner.class).returning(String.class);
        return new PromptCheck(
            method,
            null,
            List.of("Red", "Black", "red", "black"),
            List.of("umm", "Green", "green", "blue", "Reds", "Blackish", "ed")
        );
    }

    static PromptCheck bet(StudentClass roulette, int chips) {
        StudentMethod method = roulette.method("getBet", Scanner.class, int.class).returning(int.class);
        return new PromptCheck(
            method,
            chips,
            List.of("" + (chips + 1) / 2, "1", "" + chips),
            List.of("0", "" + (chips + 1), "-1", "100000")
        );
    }

    boolean takes(String answer) {
        TrialResult result = typing(List.of(answer)).fresh().attempt();
        return result.isFinished() && !result.reads().isEmpty() && answer.equalsIgnoreCase("" + result.value());
    }

    /** It need not take this answer, but if it does, it must return what is meant. */
    void checkIfTaken(String answer, String meant) {
        TrialResult result = typing(List.of(answer)).fresh().attempt();
        if (
            result.ending() != TrialResult.Ending.WANTS_INPUT && !meant.equalsIgnoreCase("" + result.finished().value())
        ) {
            throw result
                .wrongResult(
                    "should ask again or return " +
                        meant +
                        ", but it returns " +
                        TrialResult.quote("" + result.value()) +
                        "."
                )
                .comparing(meant, result.value());
        }
    }

    void check() {
        checkTakesFitAnswers();
        for (String wrong : unfit) {
            expect(List.of(wrong, fit.getFirst()));
        }
        for (String first : unfit.subList(0, 3)) {
            for (String second : unfit.subList(0, 3)) {
                expect(List.of(first, second, fit.getLast()));
            }
        }
        for (String answer : fit) {
            expect(List.of(unfit.getFirst(), answer));
            expect(List.of(unfit.get(1), answer));
        }
        List<String> stubborn = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            stubborn.addAll(unfit);
        }
        stubborn.add(fit.getFirst());
        expect(stubborn);
        judge(
            typing(List.of(fit.get(1))).given("when it has been called before and " + fit.get(1) + " is typed"),
            List.of(fit.get(1))
        );
    }

    void checkTakesFitAnswers() {
        for (String answer : fit) {
            expect(List.of(answer));
        }
    }

    private Trial typing(List<String> answers) {
        List<String> lines = new ArrayList<>(answers);
        if (followsNextInt) {
            lines.addFirst("2");
        }
        Trial trial = Trial.returning(call(), () -> {
            Scanner stdIn = new Scanner(System.in);
            if (followsNextInt) {
                stdIn.nextInt();
            }
            return callWith(stdIn);
        });
        return trial
            .input(lines.toArray(new String[0]))
            .given("when the player types " + String.join(", then ", answers));
    }

    private String call() {
        return method.name() + (chips == null ? "(stdIn)" : "(stdIn, " + chips + ")");
    }

    private Object callWith(Scanner stdIn) {
        return chips == null ? method.call(stdIn) : method.call(stdIn, chips);
    }

    private void expect(List<String> answers) {
        judge(typing(answers).fresh(), answers);
    }

    private void judge(Trial trial, List<String> answers) {
        TrialResult result = trial.attempt();
        String wanted = answers.getLast();
        if (result.ending() == TrialResult.Ending.WANTS_INPUT) {
            throw result.wantsInput("should accept " + wanted + ", but it asks again.");
        }
        String got = "" + result.finished().value();
        int read = result.reads().size() - (followsNextInt ? 1 : 0);
        if (read > 0 && read < answers.size()) {
            throw result
                .wantsInput("should ask again after " + answers.get(read - 1) + ", but it returns " + got + ".")
                .comparing(wanted, got);
        }
        if (read == 0) {
            throw result.wrongResult(
                "should read an answer, but it returns " + TrialResult.quote(got) + " without doing so."
            );
        }
        if (!got.equalsIgnoreCase(wanted)) {
            throw result
                .wrongResult("should return " + wanted + ", but it returns " + TrialResult.quote(got) + ".")
                .comparing(wanted, got);
        }
    }

    /** An option is there if it is named, or if its digit has words after it, which the 1 and 3 of "[1-3]" do not. */
    void checkShowsMenu() {
        TrialResult result = typing(List.of("1")).given(null).fresh().run();
        List<PrintedText> words = new ArrayList<>(result.words());
        words.removeIf(word -> word.linesRead() != (followsNextInt ? 1 : 0));
        for (int option = 1; option <= OPTIONS.size(); option++) {
            boolean isShown = false;
            for (int i = 0; i < words.size(); i++) {
                PrintedText word = words.get(i);
                PrintedText next = i + 1 < words.size() ? words.get(i + 1) : word;
                isShown |= word.value() == option && next.line() == word.line() && !next.isNumber();
                for (String stem : OPTIONS.get(option - 1)) {
                    isShown |= word.text().startsWith(stem);
                }
            }
            if (!isShown) {
                throw result.missingOutput(
                    "should show the menu before it reads, but does not show option " +
                        option +
                        ". It prints " +
                        TrialResult.quote(result.output()) +
                        "."
                );
            }
        }
    }

    /** What the task leaves open. */
    void remarkOnTheRest() {
        Scanner prepared = new Scanner("2\n" + fit.getFirst() + "\n");
        prepared.nextInt();
        if (!followsNextInt) {
            prepared.nextLine();
        }
        if (
            !Trial.returning(call(), () -> callWith(prepared))
                .fresh()
                .attempt()
                .reads()
                .isEmpty()
        ) {
            throw Feedback.unsure(
                "It gives the right answers, but reads the keyboard by itself, and not through `stdIn`."
            );
        }
        if (!method.isStatic()) {
            Feedback.note("The task's heading is `static`, and this one is not.");
        }
        switch (typing(List.of("abc", fit.getFirst())).fresh().work(300_000).attempt().ending()) {
            case THREW -> Feedback.note("It crashes on `abc`, which the task leaves open.");
            case ENDLESS -> Feedback.note("It never ends on `abc`, which the task leaves open.");
            default -> {
            }
        }
    }
}
