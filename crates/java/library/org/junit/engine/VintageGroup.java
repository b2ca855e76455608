package org.junit.engine;

import java.internal.Host;
import java.internal.Launcher;
import java.internal.Mirror;
import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import junit.framework.TestCase;
import org.junit.After;
import org.junit.AfterClass;
import org.junit.AssumptionViolatedException;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.FixMethodOrder;
import org.junit.Ignore;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TestRule;
import org.junit.runner.Description;
import org.junit.runner.RunWith;
import org.junit.runners.JUnit4;
import org.junit.runners.MethodSorters;
import org.junit.runners.Parameterized;
import org.junit.runners.Suite;
import org.junit.runners.model.Statement;
import org.junit.runners.model.TestTimedOutException;

/** Finds and runs a class's tests for JUnit 4, or for JUnit 3 if it extends {@code TestCase}. */
final class VintageGroup extends Group {
    private final Class<?> runner;
    private final boolean isTestCase;
    private final List<Method> methods = new ArrayList<>();

    VintageGroup(Class<?> type) {
        super(type);
        RunWith runWith = Marks.on(type, RunWith.class);
        runner = runWith == null ? JUnit4.class : runWith.value();
        isTestCase = runWith == null && TestCase.class.isAssignableFrom(type);
        FixMethodOrder order = Marks.on(type, FixMethodOrder.class);
        for (Class<?> each = type; Mirror.isOwn(each); each = each.getSuperclass()) {
            List<Method> own = sortedMethods(each);
            if (order != null && order.value() == MethodSorters.NAME_ASCENDING) {
                own.sort(Group::byName);
            }
            methods.addAll(own);
        }
        for (Method method : isTestCase ? namedAsTests() : marked(Test.class)) {
            cases.add(new Case(type, method, method.getName()));
        }
    }

    private List<Method> namedAsTests() {
        return select(method -> method.getName().startsWith("test") && method.getParameterCount() == 0 && method.getReturnType() == void.class);
    }

    /** A subclass's come first. */
    private List<Method> marked(Class<? extends Annotation> mark) {
        return select(method -> method.isAnnotationPresent(mark));
    }

    private List<Method> select(Predicate<Method> isWanted) {
        List<Method> found = new ArrayList<>();
        for (Method method : methods) {
            if (isWanted.test(method) && (method.getDeclaringClass() == type || !hasSignatureOf(found, method))) {
                found.add(method);
            }
        }
        return found;
    }

    private List<Field> markedFields(Class<? extends Annotation> mark) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type; Mirror.isOwn(each); each = each.getSuperclass()) {
            List<Field> own = Members.declaredFields(each);
            own.removeIf(field -> !field.isAnnotationPresent(mark));
            own.sort((one, other) -> one.getName().compareTo(other.getName()));
            fields.addAll(own);
        }
        return fields;
    }

    @Override
    void run() throws Throwable {
        Ignore ignore = type.getAnnotation(Ignore.class);
        if (ignore != null) {
            for (Case test : chosen()) {
                test.skip(null, ignore.value());
            }
            return;
        }
        if (Mirror.isOwn(runner) || runner == Suite.class) {
            Host.refuse("Running these tests with `" + runner.getName() + "` is not supported here.");
        }
        if (!Modifier.isPublic(type.getModifiers())) {
            throw new Exception("The class " + type.getName() + " is not public.");
        }
        if (isTestCase) {
            for (Case test : chosen()) {
                test.begin();
                test.finish(null, Limits.attempt(() -> runTestCase(test.method)));
            }
            return;
        }
        validate();
        List<Method> before = marked(Before.class);
        List<Method> after = marked(After.class);
        List<Object[]> rows = runner == Parameterized.class ? parameterRows() : Collections.singletonList(null);
        Work all = () -> {
            for (int i = 0; i < rows.size(); i++) {
                Object[] row = rows.get(i);
                String label = row == null ? null : "[" + fillName(parameters().getAnnotation(Parameterized.Parameters.class).name().replace("{index}", "" + i), row) + "]";
                for (Case test : chosen()) {
                    runOne(test, label, row, before, after);
                }
            }
            for (Case test : rows.isEmpty() ? chosen() : List.<Case>of()) {
                test.skip(null, "There are no parameters.");
            }
        };
        Work surrounded = () -> surround(marked(BeforeClass.class), all, marked(AfterClass.class), null);
        applyRules(ClassRule.class, surrounded, null, null);
    }

    private void runTestCase(Method method) throws Throwable {
        if (!Modifier.isPublic(method.getModifiers())) {
            TestCase.fail("Test method isn't public: " + method.getName() + "(" + type.getCanonicalName() + ")");
        }
        TestCase object = null;
        for (Constructor<?> constructor : type.getConstructors()) {
            if (Arrays.equals(constructor.getParameterTypes(), new Class<?>[] {String.class})) {
                object = (TestCase) call(constructor, null, method.getName());
            }
        }
        if (object == null) {
            object = (TestCase) call(type.getConstructor(), null);
            object.setName(method.getName());
        }
        object.runBare();
    }

    private void validate() throws Exception {
        for (Class<? extends Annotation> mark : List.<Class<? extends Annotation>>of(BeforeClass.class, AfterClass.class, After.class, Before.class, Test.class)) {
            boolean isForClass = (Object) mark == BeforeClass.class || (Object) mark == AfterClass.class;
            for (Method method : marked(mark)) {
                String name = "Method " + method.getName();
                require(method.isStatic() == isForClass, name + (isForClass ? "() should be static" : "() should not be static"));
                require(Modifier.isPublic(method.getModifiers()), name + "() should be public");
                require(method.getReturnType() == void.class, name + "() should be void");
                require(method.getParameterCount() == 0, name + " should have no parameters");
            }
        }
        Constructor<?>[] constructors = type.getConstructors();
        require(constructors.length == 1, "Test class should have exactly one public constructor");
        require(runner == Parameterized.class || constructors[0].getParameterCount() == 0,
            "Test class should have exactly one public zero-argument constructor");
        for (Field field : markedFields(Rule.class)) {
            String name = "The @Rule '" + field.getName();
            require(Modifier.isPublic(field.getModifiers()), name + "' must be public.");
            require(!field.isStatic() || field.isAnnotationPresent(ClassRule.class), name + "' must not be static or it must be annotated with @ClassRule.");
            require(TestRule.class.isAssignableFrom(field.getType()), name + "' must implement MethodRule or TestRule.");
        }
        for (Field field : markedFields(ClassRule.class)) {
            String name = "The @ClassRule '" + field.getName();
            require(Modifier.isPublic(field.getModifiers()), name + "' must be public.");
            require(field.isStatic(), name + "' must be static.");
        }
    }

    private static void require(boolean holds, String fault) throws Exception {
        if (!holds) {
            throw new Exception(fault);
        }
    }

    private Method parameters() throws Exception {
        List<Method> found = marked(Parameterized.Parameters.class);
        found.removeIf(method -> !method.isStatic() || !Modifier.isPublic(method.getModifiers()));
        require(!found.isEmpty(), "No public static parameters method on class " + type.getName());
        return found.getFirst();
    }

    private List<Object[]> parameterRows() throws Throwable {
        Object source = call(parameters(), null);
        require(source instanceof Object[] || source instanceof Iterable, type.getName() + "." + parameters().getName() + "() must return an Iterable of arrays.");
        List<Object[]> rows = new ArrayList<>();
        for (Object item : source instanceof Object[] array ? Arrays.asList(array) : (Iterable<?>) source) {
            rows.add(item instanceof Object[] row ? row : new Object[] {item});
        }
        return rows;
    }

    private void runOne(Case test, String label, Object[] row, List<Method> before, List<Method> after) {
        Ignore ignore = test.method.getAnnotation(Ignore.class);
        if (ignore != null) {
            test.skip(label, ignore.value());
            return;
        }
        test.begin();
        test.finish(label, Limits.attempt(() -> {
            Object object = newObject(row);
            Work surrounded = () -> surround(before, () -> callInTime(test.method, object), after, object);
            applyRules(Rule.class, surrounded, object, new Description(type, test.method, label));
        }));
    }

    private Object newObject(Object[] row) throws Throwable {
        List<Field> fields = row == null ? List.of() : markedFields(Parameterized.Parameter.class);
        Object object = call(type.getConstructors()[0], null, fields.isEmpty() ? row : null);
        if (!fields.isEmpty()) {
            require(fields.size() == row.length, "Wrong number of parameters and @Parameter fields. @Parameter fields counted: "
                + fields.size() + ", available parameters: " + row.length + ".");
        }
        for (Field field : fields) {
            field.setAccessible(true);
            require(Modifier.isPublic(field.getModifiers()), "Cannot set parameter '" + field.getName() + "'. Ensure that the field '" + field.getName() + "' is public.");
            field.set(object, row[field.getAnnotation(Parameterized.Parameter.class).value()]);
        }
        return object;
    }

    private static void callInTime(Method method, Object object) throws Throwable {
        Test mark = method.getAnnotation(Test.class);
        Work work = () -> callExpecting(mark.expected(), method, object);
        if (mark.timeout() <= 0) {
            work.run();
        } else {
            Limits.within(mark.timeout(), work, () -> new TestTimedOutException(mark.timeout(), TimeUnit.MILLISECONDS));
        }
    }

    private static void callExpecting(Class<?> expected, Method method, Object object) throws Throwable {
        try {
            call(method, object);
        } catch (Throwable thrown) {
            if (expected.isInstance(thrown)) {
                return;
            }
            if (expected == Test.None.class || thrown instanceof AssumptionViolatedException) {
                throw thrown;
            }
            Exception wrong = new Exception(
                "Unexpected exception, expected<" + expected.getName() + "> but was<" + thrown.getClass().getName() + ">", thrown);
            Launcher.copyTrace(thrown, wrong);
            throw wrong;
        }
        if (expected != Test.None.class) {
            throw new AssertionError("Expected exception: " + expected.getName());
        }
    }

    private static void surround(List<Method> before, Work work, List<Method> after, Object object) throws Throwable {
        Throwable thrown = Limits.attempt(() -> {
            for (int i = before.size() - 1; i >= 0; i--) {
                call(before.get(i), object);
            }
            work.run();
        });
        for (Method method : after) {
            thrown = Case.worse(thrown, Limits.attempt(() -> call(method, object)));
        }
        if (thrown != null) {
            throw thrown;
        }
    }

    /** The description is null for the whole class. */
    private void applyRules(Class<? extends Annotation> mark, Work work, Object object, Description description) throws Throwable {
        List<AccessibleObject> holders = new ArrayList<>(marked(mark));
        holders.addAll(markedFields(mark));
        holders.sort((one, other) -> Integer.compare(order(other.getAnnotation(mark)), order(one.getAnnotation(mark))));
        Statement statement = Statement.of(work);
        for (AccessibleObject holder : holders) {
            holder.setAccessible(true);
            Object rule = holder instanceof Field field ? field.get(object) : call((Method) holder, object);
            if (rule instanceof TestRule given && !(object != null && holder.isStatic())) {
                statement = given.apply(statement, description == null ? new Description(type, null, null) : description);
            }
        }
        statement.evaluate();
    }

    private static int order(Annotation mark) {
        return mark instanceof Rule rule ? rule.order() : ((ClassRule) mark).order();
    }
}
