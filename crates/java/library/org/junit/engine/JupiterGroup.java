package org.junit.engine;

import java.internal.Mirror;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DisplayNameGeneration;
import org.junit.jupiter.api.DisplayNameGenerator;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.platform.commons.JUnitException;

/** Finds a class's tests for JUnit 5, and runs what surrounds them all. */
final class JupiterGroup extends Group {
    final JupiterGroup outer;
    final List<Method> beforeEach = new ArrayList<>();
    final List<Method> afterEach = new ArrayList<>();
    private final List<Method> beforeAll = new ArrayList<>();
    private final List<Method> afterAll = new ArrayList<>();
    private final List<JupiterGroup> nested = new ArrayList<>();

    /** If the tests share objects, this class's and those of the classes around it. */
    private List<Object> shared;

    JupiterGroup(Class<?> type, JupiterGroup outer) {
        super(type);
        this.outer = outer;
        for (Method method : methodsFromTheTop(type)) {
            for (Annotation mark : Marks.all(method.getAnnotations())) {
                add(method, mark);
            }
        }
        sortCases();
        for (List<Method> methods : List.of(afterEach, afterAll)) {
            List<Class<?>> ancestors = Members.ancestors(type);
            methods.sort((one, other) -> ancestors.indexOf(one.getDeclaringClass()) - ancestors.indexOf(other.getDeclaringClass()));
        }
        for (Class<?> ancestor : Members.ancestors(type)) {
            for (Class<?> inner : Mirror.isOwn(ancestor) ? ancestor.getDeclaredClasses() : new Class<?>[0]) {
                int barred = Modifier.STATIC | Modifier.PRIVATE | Modifier.ABSTRACT;
                if ((inner.getModifiers() & barred) == 0 && inner.isAnnotationPresent(Nested.class) && !isInside(inner)) {
                    nested.add(new JupiterGroup(inner, this));
                    for (Case test : nested.getLast().cases) {
                        test.groups = nested.getLast().displayName() + " > " + test.groups;
                        cases.add(test);
                    }
                }
            }
        }
    }

    private boolean isInside(Class<?> other) {
        return type == other || outer != null && outer.isInside(other);
    }

    private static List<Method> methodsFromTheTop(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        if (type == null || !Mirror.isOwn(type)) {
            return methods;
        }
        methods.addAll(methodsFromTheTop(type.getSuperclass()));
        for (Class<?> each : type.getInterfaces()) {
            for (Method method : methodsFromTheTop(each)) {
                if (!hasSignatureOf(methods, method)) {
                    methods.add(method);
                }
            }
        }
        List<Method> own = sortedMethods(type);
        methods.removeIf(method -> hasSignatureOf(own, method));
        methods.addAll(own);
        return methods;
    }

    private void add(Method method, Annotation mark) {
        if (mark instanceof BeforeEach) {
            beforeEach.add(method);
        } else if (mark instanceof AfterEach) {
            afterEach.add(method);
        } else if (mark instanceof BeforeAll) {
            beforeAll.add(method);
        } else if (mark instanceof AfterAll) {
            afterAll.add(method);
        } else if (mark instanceof Test || mark instanceof RepeatedTest || mark instanceof ParameterizedTest || mark instanceof TestFactory) {
            boolean fits = (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE | Modifier.ABSTRACT)) == 0
                && (method.getReturnType() != void.class) == mark instanceof TestFactory;
            if (fits && (cases.isEmpty() || cases.getLast().method != method)) {
                cases.add(new Case(type, method, displayName(method)));
            }
        }
    }

    /** On this class, or else on the nearest around it. */
    <T extends Annotation> T setting(Class<T> wanted) {
        T found = Marks.on(type, wanted);
        return found != null || outer == null ? found : outer.setting(wanted);
    }

    private String displayName() {
        DisplayName name = type.getAnnotation(DisplayName.class);
        return name == null ? type.getSimpleName() : name.value();
    }

    private String displayName(Method method) {
        DisplayName given = Marks.on(method, DisplayName.class);
        if (given != null && !given.value().isBlank()) {
            return given.value().trim();
        }
        String parameters = "(" + Members.names(method.getParameterTypes(), Class::getSimpleName).replace(",", ", ") + ")";
        DisplayNameGeneration generation = setting(DisplayNameGeneration.class);
        Class<?> style = generation == null ? DisplayNameGenerator.Standard.class : generation.value();
        if (style == DisplayNameGenerator.Standard.class) {
            return method.getName() + parameters;
        }
        String name = method.getName() + (method.getParameterCount() == 0 ? "" : " " + parameters);
        return style == DisplayNameGenerator.Simple.class ? name : name.replace('_', ' ');
    }

    private void sortCases() {
        TestMethodOrder order = cases.isEmpty() ? null : Marks.on(type, TestMethodOrder.class);
        Class<?> orderer = order == null ? Object.class : order.value();
        if (orderer == MethodOrderer.OrderAnnotation.class) {
            cases.sort((one, other) -> Integer.compare(place(one), place(other)));
        } else if (orderer == MethodOrderer.DisplayName.class) {
            cases.sort((one, other) -> one.displayName.compareTo(other.displayName));
        } else if (MethodOrderer.MethodName.class.isAssignableFrom(orderer)) {
            cases.sort((one, other) -> byName(one.method, other.method));
        }
    }

    private static int place(Case test) {
        Order order = Marks.on(test.method, Order.class);
        return order == null ? Order.DEFAULT : order.value();
    }

    @Override
    void run() throws Throwable {
        Disabled disabled = Members.first(Marks.all(type.getDeclaredAnnotations()), Disabled.class);
        if (disabled != null) {
            for (Case test : chosen()) {
                test.skip(null, disabled.value());
            }
            return;
        }
        TestInstance instance = Marks.on(type, TestInstance.class);
        boolean isShared = instance != null && instance.value() == TestInstance.Lifecycle.PER_CLASS;
        validate(beforeAll, "@BeforeAll", true, isShared);
        validate(afterAll, "@AfterAll", true, isShared);
        validate(beforeEach, "@BeforeEach", false, isShared);
        validate(afterEach, "@AfterEach", false, isShared);
        Invocation around = new Invocation(this, null, displayName());
        shared = isShared ? objects(around) : null;
        Throwable thrown = Limits.attempt(() -> {
            TempFolders.fillFields(type, null);
            for (Method method : beforeAll) {
                around.call(method, sharedObject());
            }
        });
        if (thrown == null) {
            runContents();
        }
        for (Method method : afterAll) {
            thrown = Case.worse(thrown, Limits.attempt(() -> around.call(method, sharedObject())));
        }
        if (thrown != null) {
            throw thrown;
        }
    }

    private void runContents() {
        for (Case test : chosen()) {
            if (test.type == type) {
                test.begin();
                Throwable thrown = Limits.attempt(() -> Invocation.runAll(this, test));
                if (thrown != null) {
                    test.finish(null, thrown);
                }
            }
        }
        for (JupiterGroup group : nested) {
            group.runChosen();
        }
    }

    private static void validate(List<Method> methods, String mark, boolean isForAll, boolean isShared) {
        for (Method method : methods) {
            String fault = null;
            if (method.getReturnType() != void.class) {
                fault = "must not return a value.";
            } else if (!isForAll && method.isStatic()) {
                fault = "must not be static.";
            } else if (isForAll && !isShared && !method.isStatic()) {
                fault = "must be static unless the test class is annotated with @TestInstance(Lifecycle.PER_CLASS).";
            }
            if (fault != null) {
                throw new JUnitException(mark + " method '" + method + "' " + fault);
            }
        }
    }

    Object sharedObject() {
        return shared == null ? null : shared.getLast();
    }

    /** The objects on which a test runs, from the outermost class in. */
    List<Object> objects(Invocation invocation) throws Throwable {
        if (shared != null) {
            return shared;
        }
        List<Object> objects = outer == null ? new ArrayList<>() : new ArrayList<>(outer.objects(invocation));
        Constructor<?>[] constructors = type.getDeclaredConstructors();
        if (constructors.length != 1) {
            throw new JUnitException("Class [" + type.getName() + "] must declare a single constructor");
        }
        Object[] enclosing = outer == null ? new Object[0] : new Object[] {objects.getLast()};
        objects.add(call(constructors[0], null, invocation.resolve(constructors[0], enclosing)));
        return objects;
    }
}
