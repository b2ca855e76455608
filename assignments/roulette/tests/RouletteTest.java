import loopsandluck.ChanceChart;
import loopsandluck.Feedback;
import loopsandluck.StudentClass;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The task fixes the methods, but not the name of their class, nor any wording. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RouletteTest {

    private final StudentClass roulette = StudentClass.withMethods(
        "welcome",
        "getMenuChoice",
        "getNumber",
        "getColor",
        "getBet",
        "determineColor",
        "report",
        "main"
    );

    @Test
    @Order(1)
    @DisplayName("welcome")
    void welcome() {
        WelcomeCheck.check(roulette.method("welcome").returning(void.class));
    }

    @Test
    @Order(2)
    @DisplayName("getMenuChoice")
    void getMenuChoice() {
        PromptCheck menu = PromptCheck.menu(roulette);
        menu.check();
        menu.checkShowsMenu();
        menu.remarkOnTheRest();
    }

    @Test
    @Order(3)
    @DisplayName("getNumber")
    void getNumber() {
        PromptCheck number = PromptCheck.number(roulette);
        number.check();
        number.remarkOnTheRest();
    }

    @Test
    @Order(4)
    @DisplayName("getColor")
    void getColor() {
        PromptCheck color = PromptCheck.color(roulette);
        color.check();
        color.checkIfTaken("RED", "Red");
        color.checkIfTaken("BLACK", "Black");
        color.checkIfTaken("r", "Red");
        color.checkIfTaken("b", "Black");
        color.remarkOnTheRest();
    }

    @Test
    @Order(5)
    @DisplayName("getBet")
    void getBet() {
        for (int chips : new int[] { 7, 100, 1, 250, 3600 }) {
            PromptCheck.bet(roulette, chips).check();
        }
        PromptCheck.bet(roulette, 7).remarkOnTheRest();
    }

    @Test
    @Order(6)
    @DisplayName("determineColor")
    void determineColor() {
        if (!PocketColors.check(roulette)) {
            throw Feedback.unsure(
                "It returns the right colours, but not spelt as `\"Red\"`, `\"Black\"` and `\"Green\"`."
            );
        }
    }

    @Test
    @Order(7)
    @DisplayName("report")
    void report() {
        new ReportCheck(roulette).check();
    }

    @Test
    @Order(8)
    @DisplayName("game")
    void game() {
        GameCheck game = new GameCheck(roulette);
        ChanceChart chart = ChanceChart.titled("Where the ball lands");
        for (int pocket = 0; pocket <= 36; pocket++) {
            chart.bar("" + pocket, 1.0 / 37);
        }
        chart.offer(game::outcome);
        game.check();
    }

    @Test
    @Order(9)
    @DisplayName("validation outside main")
    void validationOutsideMain() {
        new DialogueCheck(roulette).checkWhoReads();
    }
}
