import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import loopsandluck.ChanceChart;
import loopsandluck.Feedback;
import loopsandluck.StudentClass;
import loopsandluck.StudentMethod;
import loopsandluck.Trial;
import loopsandluck.TrialFailure;
import loopsandluck.TrialResult;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Which loop each method uses is a rule about the source, in assignment.toml. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FrootLoopsTest {
    private final StudentClass loops = StudentClass.withMethods("red", "green", "purple", "blue", "orange");

    @Test
    @Order(1)
    @DisplayName("red")
    void red() {
        counting("red").check();
    }

    @Test
    @Order(2)
    @DisplayName("green")
    void green() {
        CountingCheck green = counting("green");
        green.check();
        CountingCheck red;
        try {
            red = counting("red");
            red.check();
        } catch (TrialFailure redsOwn) {
            throw Feedback.unsure("Its values are right. Whether it prints just what `red` does shows once `red` passes.");
        }
        green.checkPrintsAs(red);
    }

    @Test
    @Order(3)
    @DisplayName("purple")
    void purple() {
        AlphabetCheck.check(method("purple"));
    }

    @Test
    @Order(4)
    @DisplayName("blue")
    void blue() {
        ChanceChart chart = ChanceChart.titled("How many of ten draws are " + DrawingCheck.USUAL);
        double chance = Math.pow(0.9, 10);
        for (int hits = 0; hits <= 10; hits++) {
            chart.bar("" + hits, chance);
            chance *= (10.0 - hits) / (hits + 1) / 9;
        }
        DrawingCheck blue = new DrawingCheck(method("blue", int.class), DrawingTask.BLUE);
        chart.offer(() -> blue.outcome(count -> "" + count));
        blue.check();
    }

    @Test
    @Order(5)
    @DisplayName("orange")
    void orange() {
        ChanceChart chart = ChanceChart.titled("How many draws until the fifth " + DrawingCheck.USUAL);
        double chance = Math.pow(0.1, 5);
        double band = 0;
        double rest = 1;
        for (int draws = 5; draws < 120; draws++) {
            band += chance;
            chance *= 0.9 * draws / (draws - 4);
            if (draws % 10 == 9) {
                chart.bar(bandOf(draws), band);
                rest -= band;
                band = 0;
            }
        }
        chart.bar(bandOf(120), rest);
        DrawingCheck orange = new DrawingCheck(method("orange", int.class), DrawingTask.ORANGE);
        chart.offer(() -> orange.outcome(FrootLoopsTest::bandOf));
        orange.check();
    }

    @Test
    @Order(6)
    @DisplayName("FrootLoops")
    void classAndConstructor() {
        if (!loops.name().equals("FrootLoops")) {
            throw new TrialFailure("The class should be called `FrootLoops`, not `" + loops.name() + "`, so that any driver finds it.");
        }
        if (!canBeMade()) {
            throw new TrialFailure("`FrootLoops` needs a constructor that takes no parameters, and is not private.");
        }
        // The first object also pays for setting up the class.
        Trial.of("new FrootLoops()", () -> loops.make()).fresh().run();
        TrialResult made = Trial.of("new FrootLoops()", () -> loops.make()).run();
        TrialResult empty = Trial.of("new Empty()", () -> new Empty()).run();
        if (!made.output().isEmpty()) {
            throw made.extraLine(made.lines().getFirst(), "should do nothing, but it prints " + TrialResult.quote(made.output()) + ".");
        }
        // Giving instance variables their values takes steps too, and they have a check of their own.
        if (made.steps() > empty.steps() && !hasInstanceVariables()) {
            throw made.wrongResult("should do nothing, but its constructor has statements in it.");
        }
    }

    private static class Empty {
        Empty() {
        }
    }

    private static String bandOf(long draws) {
        long first = draws / 10 * 10;
        return draws < 5 ? "under 5" : draws >= 120 ? "120 or more" : Math.max(first, 5) + " to " + (first + 9);
    }

    private CountingCheck counting(String name) {
        return new CountingCheck(method(name, int.class, int.class, int.class));
    }

    private StudentMethod method(String name, Class<?>... parameters) {
        StudentMethod method = loops.method(name, parameters);
        if (!method.isStatic() && !canBeMade()) {
            throw Feedback.unsure("It cannot be called until `new " + loops.name() + "()` can.");
        }
        return method;
    }

    private boolean canBeMade() {
        for (Constructor<?> constructor : loops.type().getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0 && !Modifier.isPrivate(constructor.getModifiers())) {
                return true;
            }
        }
        return false;
    }

    private boolean hasInstanceVariables() {
        for (Field field : loops.type().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                return true;
            }
        }
        return false;
    }
}
