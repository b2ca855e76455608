package org.assertj.core.api;

import java.internal.Findings;
import java.internal.Launcher;
import java.internal.Mirror;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.opentest4j.AssertionFailedError;

/** What can be asserted of any value. `S` is the class itself, so that calls can be chained. */
public abstract class AbstractAssert<S extends AbstractAssert<S, A>, A> {
    protected final A actual;
    protected final S myself;
    private String description;
    private Supplier<String> ownMessage;

    protected AbstractAssert(A actual, Class<?> selfType) {
        this(actual);
    }

    AbstractAssert(A actual) {
        this.actual = actual;
        myself = (S) this;
    }

    protected void failWithMessage(String format, Object... arguments) {
        throw new AssertionError(message(Values.format(format, arguments)));
    }

    private String message(String usual) {
        String text = ownMessage == null ? usual : ownMessage.get();
        return description == null || description.isEmpty() ? text : "[" + description + "] " + text;
    }

    private static String fill(String format, Object... values) {
        Object[] shown = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            shown[i] = Values.show(values[i]);
        }
        return String.format(format, shown);
    }

    final S check(boolean holds, String format, Object... values) {
        if (!holds) {
            throw new AssertionError(message(fill(format, values)));
        }
        return myself;
    }

    /** For the commonest form of message. */
    final S expect(boolean holds, String relation, Object other) {
        return check(holds, "%nExpecting:%n <%s>%n" + relation + ":%n <%s>", actual, other);
    }

    final S checkEqual(boolean holds, Object expected) {
        if (holds) {
            return myself;
        }
        String format = "%nExpecting:%n <%s>%nto be equal to:%n <%s>%nbut was not.";
        boolean lookAlike = Objects.equals(Values.show(actual), Values.show(expected));
        String usual = lookAlike ? fill(format, identified(actual), identified(expected)) : fill(format, actual, expected);
        throw Findings.compared(new AssertionFailedError(message(usual)), expected, actual);
    }

    private static String identified(Object value) {
        if (value == null || Mirror.isStandIn(value.getClass())) {
            return Values.show(value);
        }
        return Values.show(value) + " (" + value.getClass().getSimpleName() + "@" + Integer.toHexString(System.identityHashCode(value)) + ")";
    }

    /** The value, which must not be null. */
    final A present() {
        check(actual != null, "%nExpecting actual not to be null");
        return actual;
    }

    /** Hands the description on to an assertion about a part of the value. */
    final <T extends AbstractAssert<?, ?>> T carry(T next) {
        AbstractAssert<?, ?> other = next;
        other.description = description;
        other.ownMessage = ownMessage;
        return next;
    }

    public S as(String text, Object... arguments) {
        description = Values.format(text, arguments);
        return myself;
    }

    public S describedAs(String text, Object... arguments) {
        return as(text, arguments);
    }

    public S withFailMessage(Supplier<String> message) {
        ownMessage = message;
        return myself;
    }

    public S withFailMessage(String text, Object... arguments) {
        return withFailMessage(() -> Values.format(text, arguments));
    }

    public S overridingErrorMessage(String text, Object... arguments) {
        return withFailMessage(text, arguments);
    }

    public S isEqualTo(Object expected) {
        return checkEqual(Values.areEqual(actual, expected), expected);
    }

    public S isNotEqualTo(Object other) {
        return check(!Values.areEqual(actual, other), "%nExpecting:%n <%s>%nnot to be equal to:%n <%s>%n", actual, other);
    }

    public S isNotNull() {
        return check(actual != null, "%nExpecting actual not to be null");
    }

    public S isSameAs(Object expected) {
        return check(actual == expected, "%nExpecting:%n <%s>%nand actual:%n <%s>%nto refer to the same object", expected, actual);
    }

    public S isNotSameAs(Object other) {
        return check(actual != other, "%nExpected not same: <%s>", actual);
    }

    public S isIn(Object... values) {
        return isIn(Arrays.asList(values));
    }

    public S isNotIn(Object... values) {
        return isNotIn(Arrays.asList(values));
    }

    public S isIn(Iterable<?> values) {
        return check(Values.indexOf(Values.list(values), actual) >= 0, "%nExpecting:%n <%s>%nto be in:%n <%s>%n", actual, values);
    }

    public S isNotIn(Iterable<?> values) {
        return check(Values.indexOf(Values.list(values), actual) < 0, "%nExpecting:%n <%s>%nnot to be in:%n <%s>%n", actual, values);
    }

    public S isInstanceOf(Class<?> type) {
        return checkClass(type.isInstance(present()), "an instance of", type);
    }

    public S isExactlyInstanceOf(Class<?> type) {
        return checkClass(present().getClass() == type, "exactly an instance of", type);
    }

    public S isNotInstanceOf(Class<?> type) {
        return expect(!type.isInstance(present()), "not to be an instance of", type);
    }

    public S hasToString(String text) {
        return check(present().toString().equals(text), "%nExpecting actual's toString() to return:%n  <%s>%nbut was:%n  <%s>", text, actual);
    }

    public S hasSameHashCodeAs(Object other) {
        return expect(present().hashCode() == other.hashCode(), "to have the same hash code as", other);
    }

    public S matches(Predicate<? super A> test) {
        return check(test.test(actual), "%nExpecting:%n  <%s>%nto match given predicate.", actual);
    }

    public void isNull() {
        checkEqual(actual == null, null);
    }

    public S satisfies(Consumer<? super A> requirements) {
        requirements.accept(actual);
        return myself;
    }

    private S checkClass(boolean holds, String relation, Class<?> type) {
        if (holds) {
            return myself;
        }
        Object own = Mirror.isStandIn(actual.getClass()) ? "a class of the library" : actual.getClass();
        AssertionError failure = new AssertionError(
            message(fill("%nExpecting:%n  <%s>%nto be " + relation + ":%n  <%s>%nbut was instance of:%n  <%s>", actual, type, own)));
        // In place of AssertJ's copy of its stack trace, the failure points to where it was thrown.
        if (actual instanceof Throwable thrown) {
            Launcher.copyTrace(thrown, failure);
        }
        throw failure;
    }
}
