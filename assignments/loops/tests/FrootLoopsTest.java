import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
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
        CountingCheck red = null;
        try {
            red = counting("red");
            red.check();
        } catch (TrialFailure redsOwn) {
            if (red == null || !red.canBeCompared()) {
                throw Feedback.unsure(
                    "Its values are right. Whether it prints just what `red` does shows once `red` passes."
                );
            }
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
        DrawingCheck blue = new DrawingCheck(method("blue", int.class), DrawingTask.BLUE);
        try {
            blue.check();
        } finally {
            if (blue.canReadCount()) {
                DrawingCharts.ofHits(blue.charted).offer(() -> blue.outcome(count -> "" + count));
            }
        }
    }

    @Test
    @Order(5)
    @DisplayName("orange")
    void orange() {
        DrawingCheck orange = new DrawingCheck(method("orange", int.class), DrawingTask.ORANGE);
        try {
            orange.check();
        } finally {
            if (orange.canReadCount()) {
                DrawingCharts.ofWaits(orange.charted).offer(() -> orange.outcome(DrawingCharts::bandOf));
            }
        }
    }

    @Test
    @Order(6)
    @DisplayName("FrootLoops")
    void classAndConstructor() {
        if (!loops.name().equals("FrootLoops")) {
            throw new TrialFailure(
                "The class should be called `FrootLoops`, not `" + loops.name() + "`, so that any driver finds it."
            );
        }
        if (!canBeMade()) {
            throw new TrialFailure("`FrootLoops` needs a constructor that takes no parameters, and is not private.");
        }
        // The first object also pays for setting up the class.
        Trial.of("new FrootLoops()", () -> loops.make())
            .fresh()
            .run();
        TrialResult made = Trial.of("new FrootLoops()", () -> loops.make()).run();
        TrialResult empty = Trial.of("new Empty()", () -> new Empty()).run();
        if (!made.output().isEmpty()) {
            throw made.extraLine(
                made.lines().getFirst(),
                "should do nothing, but it prints " + TrialResult.quote(made.output()) + "."
            );
        }
        // Giving instance variables their values takes steps too, and they have a check of their own.
        if (made.steps() > empty.steps() && !hasInstanceVariables()) {
            throw made.wrongResult("should do nothing, but its constructor has statements in it.");
        }
    }

    private static class Empty {

        Empty() {}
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
