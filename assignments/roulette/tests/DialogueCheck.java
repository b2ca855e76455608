import java.util.ArrayList;
import java.util.List;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentClass;
import loopsandluck.TrialEvent;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;

/** Checks what a game asks and which method asks it, and finds the method that keeps a game from being played. */
class DialogueCheck {

    private final StudentClass roulette;

    DialogueCheck(StudentClass roulette) {
        this.roulette = roulette;
    }

    /** The checker types its answers in the task's order, so another dialogue cannot be played. */
    void requireUsualQuestions(TrialResult result) {
        List<String> askers = new ArrayList<>();
        for (TrialEvent read : result.reads()) {
            askers.add(PlayedGame.askerOf(read));
        }
        if (askers.size() > 1 && askers.get(0).equals("getMenuChoice") && askers.get(1).equals("getBet")) {
            throw Feedback.unsure(
                "It asks for the stake before the number. The task has them the other way round, and the checker plays that way."
            );
        }
        boolean isExtra =
            askers.contains("main") &&
            askers.contains("getMenuChoice") &&
            (!result.isFinished() || (askers.indexOf("main") != 2 && askers.indexOf("main") != 1));
        if (isExtra) {
            throw Feedback.unsure("It asks for something that the task does not, so the checker cannot play it.");
        }
    }

    /** A game is not blamed for a method that refuses what is typed. */
    void requirePrompts() {
        List<Runnable> checks = List.of(
            () -> PromptCheck.menu(roulette).checkTakesFitAnswers(),
            () -> PromptCheck.number(roulette).checkTakesFitAnswers(),
            () -> PromptCheck.color(roulette).checkTakesFitAnswers(),
            () -> {
                PromptCheck.bet(roulette, 100).checkTakesFitAnswers();
                PromptCheck.bet(roulette, 250).checkTakesFitAnswers();
            }
        );
        for (int i = 0; i < checks.size(); i++) {
            if (roulette.has(PlayedGame.PROMPTS.get(i)) && !passes(checks.get(i))) {
                throw blockedBy(PlayedGame.PROMPTS.get(i));
            }
        }
    }

    /** A wrong colour spoils only the bets on colours, but a crash or a second spin spoils any round. */
    void requireColorsWithoutSideEffects() {
        for (int pocket = 0; pocket <= 36 && passes(() -> roulette.method("determineColor", int.class)); pocket++) {
            TrialResult result = roulette.method("determineColor", int.class).trial(pocket).fresh().attempt();
            if (!result.isFinished() || result.draws().length > 0) {
                throw blockedBy("determineColor");
            }
        }
    }

    void checkWelcome(PlayedGame sample) {
        if (!roulette.has("welcome") || roulette.method("welcome").trial().fresh().attempt().output().isBlank()) {
            return;
        }
        boolean isWelcomed = false;
        for (PrintedText line : sample.result().lines()) {
            if (line.isInside("welcome") && line.linesRead() > 0) {
                throw sample
                    .result()
                    .extraLine(line, "should welcome the player once, at the start, but it does so later.");
            }
            isWelcomed |= line.isInside("welcome");
        }
        if (!isWelcomed) {
            throw sample.result().wrongAt(sample.result().reads().getFirst(), "never calls `welcome`.");
        }
    }

    /** The question may come from main, or from the method that reads. */
    static void checkAsks(PlayedGame game, String pick, SpinCheck spins) {
        for (int read = 1; read <= 2; read++) {
            boolean isAsked = false;
            for (PrintedText word : game.result().words()) {
                isAsked |= word.linesRead() == read;
            }
            if (!isAsked) {
                String what = read == 1 ? pick : "stake";
                spins.doubt("It waits for the " + what + " without printing a question.");
            }
        }
    }

    /** Each answer, fit or not, must be read by the method whose job it is. */
    void checkWhoReads() {
        roulette.main();
        PlayedGame plain = PlayedGame.of(
            roulette.main().draws(WheelSweep.always(0.3)),
            PlayedGame.inputFor(List.of(new PlayedGame.Bet("17", 7)))
        );
        requireUsualQuestions(plain.result());
        List<String> input = List.of("4", "1", "37", "17", "0", "7", "2", "umm", "Red", "9999", "7", "3");
        List<String> owners = List.of(
            "getMenuChoice",
            "getMenuChoice",
            "getNumber",
            "getNumber",
            "getBet",
            "getBet",
            "getMenuChoice",
            "getColor",
            "getColor",
            "getBet",
            "getBet",
            "getMenuChoice"
        );
        TrialResult result = PlayedGame.of(
            roulette.main().given("when some answers are not allowed").draws(WheelSweep.always(0.3)),
            input
        ).result();
        for (int i = 0; i < input.size(); i++) {
            String asker = i < result.reads().size() ? PlayedGame.askerOf(result.reads().get(i)) : "";
            if (asker.equals("main") && roulette.has(owners.get(i))) {
                throw result.wrongAt(
                    result.reads().get(i),
                    "reads " + input.get(i) + " by itself, but should leave that to `" + owners.get(i) + "`."
                );
            }
            if (!asker.equals(owners.get(i))) {
                throw Feedback.unsure(
                    "It cannot be judged until the game can be played, with each method refusing what is not allowed."
                );
            }
        }
    }

    static boolean passes(Runnable check) {
        try {
            check.run();
            return true;
        } catch (TrialFailure failure) {
            return false;
        }
    }

    static Error blockedBy(String check) {
        return Feedback.unsure("It cannot be judged until `" + check + "` passes.");
    }
}
