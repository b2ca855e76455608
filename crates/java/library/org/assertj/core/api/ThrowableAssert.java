package org.assertj.core.api;

import java.util.Objects;
import java.util.function.Predicate;

/** Assertions on an exception. */
public class ThrowableAssert extends AbstractAssert<ThrowableAssert, Throwable> {
    public interface ThrowingCallable {
        void call() throws Throwable;
    }

    ThrowableAssert(Throwable actual) {
        super(actual);
    }

    public ThrowableAssert hasMessage(String message) {
        return check(Objects.equals(present().getMessage(), message), "%nExpecting message to be:%n  <%s>%nbut was:%n  <%s>", message, actual.getMessage());
    }

    public ThrowableAssert hasMessage(String format, Object... arguments) {
        return hasMessage(String.format(format, arguments));
    }

    public ThrowableAssert hasMessageContaining(String part) {
        return checkMessage(text -> text.contains(part), "contain", part);
    }

    public ThrowableAssert hasMessageNotContaining(String part) {
        return check(present().getMessage() == null || !actual.getMessage().contains(part), "%nExpecting:%n <%s>%nnot to contain:%n <%s> ", actual.getMessage(), part);
    }

    public ThrowableAssert hasMessageStartingWith(String part) {
        return checkMessage(text -> text.startsWith(part), "start with", part);
    }

    public ThrowableAssert hasMessageEndingWith(String part) {
        return checkMessage(text -> text.endsWith(part), "end with", part);
    }

    public ThrowableAssert hasMessageMatching(String pattern) {
        return checkMessage(text -> text.matches(pattern), "match regex", pattern);
    }

    public ThrowableAssert hasNoCause() {
        return check(present().getCause() == null, "%nExpecting exception without cause, but cause was:<%s>", actual.getCause());
    }

    public ThrowableAssert hasCauseInstanceOf(Class<? extends Throwable> type) {
        return check(type.isInstance(present().getCause()), "%nExpecting a throwable with cause being an instance of:%n <%s>%nbut was:%n <%s>", type, actual.getCause());
    }

    public void doesNotThrowAnyException() {
        check(actual == null, "%nExpecting code not to raise a throwable but caught%n  <%s>", actual);
    }

    ThrowableAssert wasThrown() {
        return check(actual != null, "%nExpecting code to raise a throwable.");
    }

    private ThrowableAssert checkMessage(Predicate<String> test, String verb, String part) {
        String message = present().getMessage();
        return check(message != null && test.test(message), "%nExpecting:%n <%s>%nto " + verb + ":%n <%s> ", message, part);
    }
}
