package org.junit.engine;

import java.lang.annotation.Annotation;
import java.lang.reflect.Executable;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Tags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.platform.commons.JUnitException;

/** One run of a JUnit 5 test, with its setting up and tearing down. */
final class Invocation implements TestInfo {
    private record Repetition(int getCurrentRepetition, int getTotalRepetitions) implements RepetitionInfo {}

    private final JupiterGroup group;

    /** Null for what surrounds all the tests of a class. */
    private final Case test;

    private final String displayName;
    private Repetition repetition;
    private Object[] arguments = {};

    Invocation(JupiterGroup group, Case test, String displayName) {
        this.group = group;
        this.test = test;
        this.displayName = displayName;
    }

    static void runAll(JupiterGroup group, Case test) throws Throwable {
        Annotation[] marks = Marks.all(test.method.getAnnotations());
        Disabled disabled = Members.first(marks, Disabled.class);
        if (disabled != null) {
            test.skip(null, disabled.value());
            return;
        }
        for (Annotation mark : marks) {
            if (mark instanceof RepeatedTest repeated) {
                runRepetitions(group, test, repeated);
            } else if (mark instanceof ParameterizedTest parameterized) {
                runWithArguments(group, test, parameterized.name());
            } else if (mark instanceof Test || mark instanceof TestFactory) {
                new Invocation(group, test, test.displayName).run(null);
            }
        }
    }

    private static void runRepetitions(JupiterGroup group, Case test, RepeatedTest repeated) {
        if (repeated.value() <= 0) {
            throw new JUnitException("Configuration error: @RepeatedTest on method [" + test.method + "] must be declared with a positive 'value'.");
        }
        for (int i = 1; i <= repeated.value(); i++) {
            String name = repeated.name().replace("{displayName}", test.displayName)
                .replace("{currentRepetition}", "" + i).replace("{totalRepetitions}", "" + repeated.value());
            Invocation invocation = new Invocation(group, test, name);
            invocation.repetition = new Repetition(i, repeated.value());
            invocation.run(name);
        }
    }

    private static void runWithArguments(JupiterGroup group, Case test, String pattern) throws Throwable {
        int index = 0;
        for (Object[] row : Sources.rows(test, group.sharedObject())) {
            Object[] used = Arrays.copyOf(row, Math.min(row.length, test.method.getParameterCount()));
            StringJoiner all = new StringJoiner(", ");
            for (int i = 0; i < used.length; i++) {
                all.add("{" + i + "}");
            }
            String name = pattern.replace("{index}", "" + ++index).replace("{displayName}", test.displayName.replace("'", "''"));
            name = Group.fillName(name.replace("{argumentsWithNames}", "{arguments}").replace("{arguments}", all.toString()), used);
            Invocation invocation = new Invocation(group, test, name);
            invocation.arguments = used;
            invocation.run(name);
        }
        if (index == 0) {
            throw new JUnitException("Configuration error: You must configure at least one set of arguments for this @ParameterizedTest");
        }
    }

    private void run(String label) {
        test.begin();
        List<JupiterGroup> levels = new ArrayList<>();
        for (JupiterGroup level = group; level != null; level = level.outer) {
            levels.addFirst(level);
        }
        List<Object> objects = new ArrayList<>();
        Throwable thrown = Limits.attempt(() -> {
            objects.addAll(group.objects(this));
            for (Object object : objects) {
                TempFolders.fillFields(object.getClass(), object);
            }
            for (int i = 0; i < levels.size(); i++) {
                for (Method method : levels.get(i).beforeEach) {
                    call(method, objects.get(i));
                }
            }
            call(test.method, objects.getLast());
        });
        for (int i = objects.size() - 1; i >= 0; i--) {
            Object object = objects.get(i);
            for (Method method : levels.get(i).afterEach) {
                thrown = Case.worse(thrown, Limits.attempt(() -> call(method, object)));
            }
        }
        if (thrown != null || test.method.getReturnType() == void.class) {
            test.finish(label, thrown);
        } else if (!test.hasResult) {
            test.skip(label, "The factory gave no tests.");
        }
    }

    void call(Method method, Object target) throws Throwable {
        boolean isTest = test != null && method == test.method;
        Object[] given = resolve(method, isTest ? Converter.convertAll(arguments, method.getParameterTypes()) : new Object[0]);
        Work work = () -> {
            Object result = Group.call(method, target, given);
            if (isTest && method.getReturnType() != void.class) {
                runDynamicTests(result);
            }
        };
        Timeout own = Marks.on(method, Timeout.class);
        Timeout timeout = own == null && isTest ? group.setting(Timeout.class) : own;
        if (timeout == null) {
            work.run();
            return;
        }
        Limits.within(Math.max(1, timeout.unit().toMillis(timeout.value())), work, () -> {
            String units = timeout.unit().name().toLowerCase();
            return new TimeoutException(method.getName() + "(" + Members.names(method.getParameterTypes(), Class::getName).replace(",", ", ")
                + ") timed out after " + timeout.value() + " " + (timeout.value() == 1 ? units.substring(0, units.length() - 1) : units));
        });
    }

    private void runDynamicTests(Object made) {
        for (Iterator<?> tests = Sources.iterator(made instanceof DynamicTest ? List.of(made) : made); tests.hasNext(); ) {
            DynamicTest dynamic = (DynamicTest) tests.next();
            test.begin();
            test.finish(dynamic.getDisplayName(), Limits.attempt(dynamic.getExecutable()::execute));
        }
    }

    /** The first arguments are given, and JUnit supplies the rest. */
    Object[] resolve(Executable member, Object[] first) {
        Class<?>[] types = member.getParameterTypes();
        Object[] all = Arrays.copyOf(first, types.length);
        for (int i = first.length; i < types.length; i++) {
            all[i] = types[i] == TestInfo.class ? this : types[i] == RepetitionInfo.class ? repetition : TempFolders.newAs(types[i]);
            if (all[i] == null) {
                throw new JUnitException("No ParameterResolver registered for parameter [" + types[i].getTypeName() + " arg" + i
                    + "] in " + (member instanceof Method ? "method [" : "constructor [") + member + "].");
            }
        }
        return all;
    }

    @Override
    public String getDisplayName() {
        return displayName;
    }

    @Override
    public Set<String> getTags() {
        List<Annotation> marks = new ArrayList<>();
        for (JupiterGroup level = group; level != null; level = level.outer) {
            for (Class<?> type : Members.ancestors(level.type)) {
                marks.addAll(0, Arrays.asList(Members.declaredAnnotations(type)));
            }
        }
        if (test != null) {
            marks.addAll(0, Arrays.asList(test.method.getAnnotations()));
        }
        Set<String> tags = new LinkedHashSet<>();
        for (Annotation mark : Marks.all(marks.toArray(new Annotation[0]))) {
            for (Tag tag : mark instanceof Tags many ? many.value() : mark instanceof Tag one ? new Tag[] {one} : new Tag[0]) {
                tags.add(tag.value().trim());
            }
        }
        return tags;
    }

    @Override
    public Optional<Class<?>> getTestClass() {
        return Optional.of(group.type);
    }

    @Override
    public Optional<Method> getTestMethod() {
        return Optional.ofNullable(test == null ? null : test.method);
    }
}
