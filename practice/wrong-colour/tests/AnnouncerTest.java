import loopsandluck.Trial;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class AnnouncerTest {
    @Test
    @DisplayName("announce")
    void givesThePocketWithItsOwnColour() {
        for (int pocket : new int[] {17, 8, 0, 35, 36}) {
            // A second spin would land on another colour.
            TrialResult result = Trial.returning("announce()", () -> Announcer.announce())
                .given("when the ball lands in " + pocket)
                .draws(drawFor(pocket), drawFor((pocket + 1) % 37))
                .run();
            String expected = pocket + " " + Wheel.colourOf(pocket);
            if (!expected.equals(result.value())) {
                throw result.wrongResult("should give `" + expected + "`. It gave `" + result.value() + "`.")
                    .comparing(expected, result.value());
            }
        }
    }

    private static double drawFor(int pocket) {
        return (pocket + 0.5) / 37;
    }
}
