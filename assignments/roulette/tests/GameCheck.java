import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import loopsandluck.Feedback;
import loopsandluck.PrintedText;
import loopsandluck.StudentClass;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;

/** Plays whole games through main, with every spin chosen. The chips are read from what report prints at the end. */
class GameCheck {

    private final StudentClass roulette;
    private final DialogueCheck dialogue;
    private final SpinCheck spins = new SpinCheck();
    private ReportCheck report;
    private WheelSweep wheel;

    /** A first game of one bet, and how many draws each round makes. */
    private PlayedGame sample;
    private int drawsPerRound;

    GameCheck(StudentClass roulette) {
        this.roulette = roulette;
        dialogue = new DialogueCheck(roulette);
    }

    void check() {
        TrialResult opening = roulette.main().seed(1).attempt();
        if (opening.isFinished() && opening.output().isEmpty()) {
            throw opening.missingOutput("never asks for a bet.");
        }
        try {
            prepare();
            dialogue.checkWelcome(sample);
            checkCashingOutAtOnce();
            wheel.check(sample.result(), spins);
            checkNumberBets();
            checkOneSpinDecides();
            checkLastChip();
            checkColorBets();
        } catch (TrialFailure failure) {
            dialogue.requirePrompts();
            dialogue.requireColorsWithoutSideEffects();
            throw failure;
        }
        spins.raiseDoubt();
    }

    /** One spin on fair draws, for the chart. */
    String outcome() {
        if (wheel == null) {
            prepare();
        }
        int pocket = wheel.pocketOf(
            PlayedGame.of(roulette.main(), PlayedGame.inputFor(List.of(bet("17", WheelSweep.STAKE)))).finished()
        );
        return pocket == WheelSweep.NONE ? "no number wins" : "" + pocket;
    }

    private static PlayedGame.Bet bet(String pick, int stake) {
        return new PlayedGame.Bet(pick, stake);
    }

    /** Sees that a round goes as the task says, that its spin can be chosen, and that its chips can be read. */
    private void prepare() {
        sample = PlayedGame.of(
            roulette.main().given("with a bet of 7 on 17").draws(WheelSweep.always(0.3)),
            PlayedGame.inputFor(List.of(bet("17", 7)))
        );
        TrialResult result = sample.result();
        dialogue.requireUsualQuestions(result);
        if (result.isFinished() && result.reads().isEmpty()) {
            throw result.missingOutput("never asks for a bet.");
        }
        checkOneLossIsSurvived();
        sample.finished();
        if (result.usedFixedSeed()) {
            throw result.wrongResult("spins the same numbers in every game, because its `Random` has a fixed seed.");
        }
        if (result.draws().length == 0) {
            throw result.usedClock()
                ? Feedback.unsure("It spins by the clock, so the checker cannot choose the spins.")
                : result.missingOutput("never spins the wheel.");
        }
        if (!DialogueCheck.passes(() -> report = new ReportCheck(roulette)) || !report.tellsChipsApart()) {
            throw DialogueCheck.blockedBy("report");
        }
        wheel = new WheelSweep(roulette, report);
        // On one spin, at most one of these two can win.
        double[] draws = WheelSweep.always(0.3);
        PlayedGame lost = wheel.betOn(17, draws);
        if (!wheel.loses(lost) && !wheel.loses(wheel.betOn(30, draws))) {
            expectChips(lost, 100 - WheelSweep.STAKE, "when it loses");
        }
        PlayedGame twice = PlayedGame.of(
            roulette.main().given("with two bets of 7 on 17").draws(draws),
            PlayedGame.inputFor(List.of(bet("17", 7), bet("17", 7)))
        );
        drawsPerRound = twice.finished().result().draws().length - result.draws().length;
        if (drawsPerRound == 0) {
            throw twice.result().wrongDraw("spins the wheel only once, and should spin it for each bet.");
        }
    }

    /** A game that ends for want of chips is right to end, and wrong about the chips. */
    private void checkOneLossIsSurvived() {
        if (sample.result().isFinished() && DialogueCheck.passes(() -> report = new ReportCheck(roulette))) {
            Integer left = report.tellsChipsApart() ? report.chipsIn(sample.ending(true), 93) : null;
            if (left != null && left < 0) {
                expectChips(sample, 93, "when it loses");
            }
        }
    }

    private void checkCashingOutAtOnce() {
        PlayedGame game = PlayedGame.of(
            roulette.main().given("when the player cashes out at once").seed(1),
            List.of("3")
        ).finished();
        expectChips(game, 100, null);
    }

    private void checkNumberBets() {
        PlayedGame won = round(bet("17", 7), 17);
        PlayedGame lost = round(bet("17", 7), 15);
        DialogueCheck.checkAsks(won, "number", spins);
        spins.checkTellsResult(won, lost, 245);
        spins.checkTellsResult(lost, won, -7);
        for (int pocket : new int[] { 0, 36, 1 }) {
            spins.checkTellsResult(round(bet("" + pocket, 2), pocket), lost, 70);
            spins.checkTellsResult(round(bet("18", 2), pocket), won, -2);
        }
        for (int pocket = 0; pocket <= 36; pocket++) {
            round(bet("" + pocket, 3), pocket);
        }
        for (int pick : new int[] { 0, 2, 19, 21, 36 }) {
            round(bet("" + pick, 7), 20);
        }
        game(List.of(bet("17", 2), bet("5", 150)), 17, 17);
        game(List.of(bet("17", 2), bet("5", 9), bet("8", 3)), 3, 5, 5);
        game(List.of(bet("17", 100), bet("4", 3000)), 17, 9);
    }

    private void checkColorBets() {
        if (roulette.has("determineColor") && !DialogueCheck.passes(() -> PocketColors.check(roulette))) {
            throw DialogueCheck.blockedBy("determineColor");
        }
        PlayedGame won = round(bet("Red", 7), 28);
        PlayedGame lost = round(bet("Black", 7), 28);
        DialogueCheck.checkAsks(won, "colour", spins);
        for (String color : List.of("Red", "Black", "red", "black")) {
            for (int pocket : new int[] { 28, 23, 0 }) {
                int gain = bet(color, 7).gainOn(pocket);
                spins.checkTellsResult(round(bet(color, 7), pocket), gain > 0 ? lost : won, gain);
            }
        }
        spins.checkTellsResult(round(bet("Red", 1), 28), lost, 1);
        checkOneSpinDecidesColor();
        for (int pocket = 1; pocket <= 36; pocket++) {
            round(bet(PocketColors.of(pocket), pocket == 36 ? 100 : 5), pocket);
        }
        if (DialogueCheck.passes(() -> PromptCheck.color(roulette)) && PromptCheck.color(roulette).takes("BLACK")) {
            round(bet("BLACK", 7), 23);
        }
        // A bet must not be settled again in a later round, nor pay as the other kind does.
        game(List.of(bet("28", 1), bet("Black", 5), bet("2", 3)), 28, 28, 28);
        game(List.of(bet("Red", 5), bet("2", 3), bet("Red", 4), bet("Black", 6)), 28, 28, 23, 23);
        game(List.of(bet("9", 5), bet("Black", 3), bet("Red", 60), bet("Red", 150)), 4, 9, 2, 11);
        List<PlayedGame.Bet> many = new ArrayList<>();
        int[] pockets = new int[30];
        for (int i = 0; i < pockets.length; i++) {
            many.add(bet("Red", (i % 3) + 1));
            pockets[i] = i < pockets.length / 2 ? 8 : 11;
        }
        game(many, pockets);
        if (spins.colorFault != null) {
            throw spins.colorFault;
        }
    }

    /** With several draws in a round, the number, its colour and the bet must all follow the same one. */
    private void checkOneSpinDecides() {
        for (int odd = 0; drawsPerRound > 1 && odd < Math.min(drawsPerRound, 12); odd++) {
            double[] draws = WheelSweep.always(wheel.drawFor(15));
            draws[Math.max(odd, drawsPerRound - 12 + odd)] = wheel.drawFor(28);
            PlayedGame game = wheel.betOn(17, draws);
            int pocket = wheel.loses(wheel.betOn(28, draws)) ? 15 : 28;
            if (wheel.loses(wheel.betOn(pocket, draws))) {
                throw Feedback.unsure(
                    "It makes several draws for each spin, so the checker cannot choose where the ball lands."
                );
            }
            spins.checkTellsSpin(game, 1, pocket);
        }
    }

    /** The same for a bet on a colour, whose round may make more draws. */
    private void checkOneSpinDecidesColor() {
        int count = betOnRed(WheelSweep.always(wheel.drawFor(15))).result().draws().length;
        for (int odd = Math.max(0, count - 12); count > 1 && odd < Math.min(count, WheelSweep.REPEATS); odd++) {
            double[] draws = WheelSweep.always(wheel.drawFor(15));
            draws[odd] = wheel.drawFor(28);
            PlayedGame game = betOnRed(draws);
            int pocket = report.tellsOf(game.ending(true), 107) ? 28 : 15;
            if (WinOrLoss.find(game.round(1), pocket) == null) {
                throw game.result().wrongDraw("settles the bet by another spin than the one that it reports.");
            }
            spins.checkTellsSpin(game, 1, pocket);
        }
    }

    private PlayedGame betOnRed(double[] draws) {
        return PlayedGame.of(
            roulette.main().given("with a bet of 7 on Red").draws(draws),
            PlayedGame.inputFor(List.of(bet("Red", 7)))
        ).finished();
    }

    private void checkLastChip() {
        game(List.of(bet("17", 99)), 20);
        for (List<PlayedGame.Bet> bets : List.of(
            List.of(bet("17", 60), bet("17", 40)),
            List.of(bet("17", 60), bet("Black", 40))
        )) {
            List<String> input = PlayedGame.inputFor(bets);
            input.removeLast();
            PlayedGame broke = PlayedGame.of(
                roulette
                    .main()
                    .given("when bets of 60 and then 40 both lose")
                    .draws(WheelSweep.always(wheel.drawFor(20))),
                input
            );
            if (
                broke.result().ending() == TrialResult.Ending.WANTS_INPUT &&
                DialogueCheck.passes(() -> PocketColors.check(roulette))
            ) {
                throw broke.result().wantsInput("should end, since there are no chips left, but it plays on.");
            }
            if (
                broke.result().ending() != TrialResult.Ending.WANTS_INPUT &&
                WinOrLoss.find(broke.finished().ending(false), 100) == null
            ) {
                checkReportsWhenBroke(broke);
            }
        }
        if (DialogueCheck.passes(() -> PromptCheck.bet(roulette, 7).check())) {
            List<String> input = List.of("1", "17", "7", "1", "17", "94", "3", "3");
            PlayedGame game = PlayedGame.of(
                roulette
                    .main()
                    .given("when the player has 93 chips and tries to stake 94")
                    .draws(WheelSweep.always(wheel.drawFor(20))),
                input
            );
            if (game.result().reads().size() < input.size()) {
                throw game
                    .result()
                    .wrongArgument(game.result().reads().get(5), "should refuse that stake, but takes it.");
            }
            expectChips(game.finished(), 90, "after it is refused, and a stake of 3 loses");
        }
    }

    /** A farewell of its own, in place of the report, is for the teacher to judge. */
    private void checkReportsWhenBroke(PlayedGame broke) {
        String usual = wheel
            .betOn(17, WheelSweep.always(wheel.drawFor(20)))
            .result()
            .output()
            .toLowerCase();
        boolean hasFarewell = false;
        for (PrintedText word : broke.ending(false)) {
            hasFarewell |= !word.isNumber() && !usual.contains(word.text()) && !word.text().equals("black");
        }
        if (hasFarewell && broke.ending(true).isEmpty()) {
            spins.doubt("When the last chip is lost, it ends with words of its own, and does not call `report`.");
        } else {
            expectChips(broke, 0, null);
        }
    }

    private PlayedGame round(PlayedGame.Bet bet, int pocket) {
        return game(List.of(bet), pocket);
    }

    /** Plays these bets on these spins, and checks what each round tells, and the chips at the end. */
    private PlayedGame game(List<PlayedGame.Bet> bets, int... pockets) {
        List<String> story = new ArrayList<>();
        for (int i = 0; i < pockets.length && i < 4; i++) {
            story.add(bets.get(i) + " when the ball lands on " + pockets[i]);
        }
        String circumstance = "with " + String.join(", then ", story) + (pockets.length > 4 ? ", and so on" : "");
        PlayedGame game = PlayedGame.of(
            roulette.main().given(circumstance).draws(drawsFor(bets, pockets)),
            PlayedGame.inputFor(bets)
        ).finished();
        int[] totals = new int[pockets.length + 1];
        totals[0] = 100;
        for (int i = 0; i < pockets.length; i++) {
            totals[i + 1] = totals[i] + bets.get(i).gainOn(pockets[i]);
        }
        if (pockets.length == 1) {
            checkNotTakenForLoss(game, bets.getFirst(), totals[1]);
        }
        expectChips(game, totals[pockets.length], null);
        for (int i = 0; i < pockets.length; i++) {
            spins.checkTellsSpin(game, i + 1, pockets[i]);
            if (i > 0 && totals[i] != 100 && !bets.get(i).mayMention(totals[i])) {
                spins.checkTellsTotal(game, i + 1, totals[i], totals[i + 1]);
            }
        }
        return game;
    }

    /** Then the test that decides is at fault, and not the sum. */
    private void checkNotTakenForLoss(PlayedGame game, PlayedGame.Bet bet, int chips) {
        PrintedText lost = WinOrLoss.find(game.round(1), "lost", "lose", "loss");
        int left = 100 - bet.stake();
        if (chips > 100 && lost != null && Integer.valueOf(left).equals(report.chipsIn(game.ending(true), chips))) {
            throw game
                .result()
                .extraLine(lost, "should win and leave " + chips + " chips, but it loses and leaves " + left + ".")
                .comparing(chips, left);
        }
    }

    /** Rounds may make different numbers of draws, so each begins where a game of the earlier ones left off. */
    private double[] drawsFor(List<PlayedGame.Bet> bets, int[] pockets) {
        double[] draws = WheelSweep.always(wheel.drawFor(pockets[0]));
        for (int round = 1; round < pockets.length; round++) {
            if (pockets[round] != pockets[round - 1]) {
                TrialResult earlier = PlayedGame.of(
                    roulette.main().draws(draws),
                    PlayedGame.inputFor(bets.subList(0, round))
                ).result();
                int start = Math.max(0, earlier.draws().length - drawsAhead());
                draws = Arrays.copyOf(draws, start + WheelSweep.REPEATS);
                Arrays.fill(draws, start, draws.length, wheel.drawFor(pockets[round]));
            }
        }
        return draws;
    }

    /** A game that spins before it shows the menu has drawn for one round more than is played. */
    private int drawsAhead() {
        double[] draws = WheelSweep.always(wheel.drawFor(15));
        Arrays.fill(draws, 0, drawsPerRound, wheel.drawFor(28));
        int spare = sample.result().draws().length - drawsPerRound;
        return spare > 0 && !wheel.loses(wheel.betOn(28, draws)) ? spare : 0;
    }

    private void expectChips(PlayedGame game, int chips, String when) {
        List<PrintedText> told = game.ending(true);
        if (report.tellsOf(told, chips)) {
            return;
        }
        if (told.isEmpty()) {
            throw game.result().missingOutput("should end by calling `report`, and does not.");
        }
        Integer got = report.chipsIn(told, chips);
        String should = "should leave " + chips + " chips" + (when == null ? "" : " " + when);
        if (got == null) {
            String line = game.result().lines().get(told.getFirst().line()).text();
            throw game
                .result()
                .wrongArgument(told.getFirst(), should + ", but it reports " + TrialResult.quote(line) + ".");
        }
        throw game
            .result()
            .wrongArgument(told.getFirst(), should + ", but it leaves " + got + ".")
            .comparing(chips, got);
    }
}
