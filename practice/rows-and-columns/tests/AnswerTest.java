import java.util.List;
import loopsandluck.PrintedText;
import loopsandluck.Trial;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** It names the first line that is wrong, and never says what that line should be. */
class AnswerTest {
    @Test
    @DisplayName("your answer")
    void matchesTheProgram() {
        List<PrintedText> real = Trial.of("Felt", () -> Felt.main(new String[0])).run().lines();
        TrialResult answer = Trial.of("Answer", () -> Answer.main(new String[0])).run();
        List<PrintedText> guesses = answer.lines();
        for (int i = 0; i < guesses.size(); i++) {
            if (i == real.size()) {
                throw answer.extraLine(guesses.get(i), "prints more lines than `Felt` does.");
            }
            String guess = tidied(guesses.get(i));
            String line = tidied(real.get(i));
            if (!guess.equals(line)) {
                throw answer.wrongLine(guesses.get(i), fault(guess, line, i + 1));
            }
        }
        if (guesses.size() < real.size()) {
            throw answer.missingOutput("prints fewer lines than `Felt` does.");
        }
    }

    private static String tidied(PrintedText line) {
        return line.text().strip().replaceAll(" +", " ");
    }

    private static String fault(String guess, String line, int number) {
        String place = " line " + number + " of the output";
        if (guess.equals("?")) {
            return "still has a `?` for" + place + ".";
        }
        if (guess.replace(" ", "").equalsIgnoreCase(line.replace(" ", ""))) {
            return "nearly has" + place + ". Look at its spaces and capitals.";
        }
        return "has " + TrialResult.quote(guess) + " for" + place + ", but `Felt` prints something else.";
    }
}
