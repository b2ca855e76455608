import java.util.ArrayList;
import java.util.List;
import loopsandluck.PrintedText;
import loopsandluck.Trial;
import loopsandluck.TrialEvent;
import loopsandluck.TrialResult;

/** One game through main: some bets, and then cashing out. */
record PlayedGame(TrialResult result, List<String> input) {
    static final List<String> PROMPTS = List.of("getMenuChoice", "getNumber", "getColor", "getBet");

    /** The pick is a number or a colour, as it is typed. */
    record Bet(String pick, int stake) {
        boolean isOnNumber() {
            return Character.isDigit(pick.charAt(0));
        }

        List<String> answers() {
            return List.of(isOnNumber() ? "1" : "2", pick, "" + stake);
        }

        int gainOn(int pocket) {
            if (isOnNumber()) {
                return pick.equals("" + pocket) ? 35 * stake : -stake;
            }
            return pick.equalsIgnoreCase(PocketColors.of(pocket)) ? stake : -stake;
        }

        /** Whether a round could show this number as a stake or a prize. */
        boolean mayMention(int chips) {
            return List.of(stake, 2 * stake, 35 * stake, 36 * stake).contains(chips);
        }

        @Override
        public String toString() {
            return stake + " on " + pick;
        }
    }

    static PlayedGame of(Trial main, List<String> input) {
        return new PlayedGame(main.input(input.toArray(new String[0])).attempt(), input);
    }

    static List<String> inputFor(List<Bet> bets) {
        List<String> input = new ArrayList<>();
        for (Bet bet : bets) {
            input.addAll(bet.answers());
        }
        input.add("3");
        return input;
    }

    static String askerOf(TrialEvent read) {
        for (String prompt : PROMPTS) {
            if (read.isInside(prompt)) {
                return prompt;
            }
        }
        return "main";
    }

    /** Fails unless it ended just when the input did. */
    PlayedGame finished() {
        if (result.ending() == TrialResult.Ending.WANTS_INPUT) {
            List<TrialEvent> reads = result.reads();
            for (int stake = 2; stake + 1 < reads.size(); stake += 3) {
                if (reads.get(stake).isInside("getBet") && reads.get(stake + 1).isInside("getBet")) {
                    throw result
                        .wrongArgument(
                            reads.get(stake),
                            "should take the stake of " + input.get(stake) + ", but asks again."
                        )
                        .hint("`getBet` needs the chips that the player has now.");
                }
            }
            throw result.wantsInput("should end when the player cashes out, but it asks for more.");
        }
        if (result.finished().reads().size() < input.size()) {
            throw result.wantsInput("ends before the player has cashed out.");
        }
        return this;
    }

    /** What it printed after the stake of a round, counted from 1, but for the next menu and the report. */
    List<PrintedText> round(int number) {
        List<PrintedText> words = new ArrayList<>();
        for (PrintedText word : result.words()) {
            if (word.linesRead() == 3 * number && !word.isInside("getMenuChoice") && !word.isInside("report")) {
                words.add(word);
            }
        }
        return words;
    }

    /** What it printed after the last line that it read, in report or anywhere. */
    List<PrintedText> ending(boolean isInReport) {
        List<PrintedText> words = new ArrayList<>();
        for (PrintedText word : result.words().reversed()) {
            if (word.linesRead() < result.reads().size()) {
                break;
            }
            if (!isInReport || word.isInside("report")) {
                words.addFirst(word);
            }
        }
        return words;
    }

    String quote(int round) {
        List<PrintedText> words = round(round);
        StringBuilder text = new StringBuilder();
        for (
            int line = words.isEmpty() ? 0 : words.getFirst().line();
            !words.isEmpty() && line <= words.getLast().line();
            line++
        ) {
            text.append(result.lines().get(line).text()).append('\n');
        }
        return TrialResult.quote(text.toString());
    }

    /** The lines of a round and of the menu after it, which are quicker to get than its words. */
    String roundText(int number) {
        StringBuilder text = new StringBuilder();
        for (PrintedText line : result.lines()) {
            if (line.linesRead() == 3 * number) {
                text.append(line.text()).append('\n');
            }
        }
        return text.toString();
    }
}
