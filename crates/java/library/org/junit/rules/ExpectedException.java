package org.junit.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.hamcrest.Check;
import org.hamcrest.CoreMatchers;
import org.hamcrest.Matcher;
import org.hamcrest.MatcherAssert;
import org.junit.Assert;
import org.junit.runner.Description;
import org.junit.runners.model.Statement;

/** Lets a test say what it is about to throw. */
public class ExpectedException implements TestRule {
    private final List<Matcher<? super Object>> matchers = new ArrayList<>();

    private ExpectedException() {}

    public static ExpectedException none() {
        return new ExpectedException();
    }

    public Statement apply(Statement base, Description description) {
        return Statement.of(() -> {
            try {
                base.evaluate();
            } catch (Throwable thrown) {
                if (matchers.isEmpty()) {
                    throw thrown;
                }
                MatcherAssert.assertThat(thrown, expectation());
                return;
            }
            if (!matchers.isEmpty()) {
                Assert.fail("Expected test to throw " + expectation());
            }
        });
    }

    public void expect(Matcher<?> matcher) {
        matchers.add((Matcher<Object>) matcher);
    }

    public void expect(Class<? extends Throwable> type) {
        expect(CoreMatchers.instanceOf(type));
    }

    public void expectMessage(String part) {
        expectMessage(CoreMatchers.containsString(part));
    }

    public void expectMessage(Matcher<String> matcher) {
        expect(part("message", matcher, Throwable::getMessage));
    }

    public void expectCause(Matcher<?> matcher) {
        expect(part("cause", matcher, Throwable::getCause));
    }

    private static Matcher<Object> part(String name, Matcher<?> matcher, Function<Throwable, Object> part) {
        return new Check<>(Throwable.class, "exception with " + name + " " + matcher, thrown -> {
            Object value = part.apply((Throwable) thrown);
            return matcher.matches(value) ? null : name + " " + Check.mismatch(matcher, value);
        });
    }

    private Matcher<? super Object> expectation() {
        return matchers.size() == 1 ? matchers.getFirst() : CoreMatchers.<Object>allOf(matchers);
    }
}
