package org.junit.engine;

import java.internal.AnyArray;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The tests of one class, as one version of JUnit runs them. */
abstract class Group {
    final Class<?> type;

    /** With those of the classes inside it, in the order in which they run. */
    final List<Case> cases = new ArrayList<>();

    Group(Class<?> type) {
        this.type = type;
    }

    /** Runs the chosen tests, of which there is at least one. */
    abstract void run() throws Throwable;

    final List<Case> chosen() {
        List<Case> chosen = new ArrayList<>(cases);
        chosen.removeIf(test -> !test.isChosen);
        return chosen;
    }

    final void runChosen() {
        List<Case> chosen = chosen();
        for (Case test : chosen) {
            test.begin();
        }
        if (!chosen.isEmpty()) {
            Case.finishAll(chosen, Limits.attempt(this::run));
        }
    }

    /** JUnit's order, which is the same on every run and is not that of the source. */
    static List<Method> sortedMethods(Class<?> type) {
        List<Method> methods = Members.declaredMethods(type);
        methods.sort((one, other) -> {
            int order = Integer.compare(one.getName().hashCode(), other.getName().hashCode());
            return order != 0 ? order : byName(one, other);
        });
        return methods;
    }

    static int byName(Method one, Method other) {
        int order = one.getName().compareTo(other.getName());
        return order != 0 ? order : one.toString().compareTo(other.toString());
    }

    static boolean hasSignatureOf(List<Method> methods, Method method) {
        for (Method other : methods) {
            if (other.getName().equals(method.getName()) && Arrays.equals(other.getParameterTypes(), method.getParameterTypes())) {
                return true;
            }
        }
        return false;
    }

    /** Calls a method or a constructor, and throws just what it throws. */
    static Object call(Executable member, Object target, Object... arguments) throws Throwable {
        try {
            return member.call(Modifier.isStatic(member.getModifiers()) ? null : target, arguments);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }

    /** Fills in `{0}` and its kind, with the quotes of {@code MessageFormat}. */
    static String fillName(String pattern, Object[] arguments) {
        String name = pattern.replace("''", "\0").replace("'", "").replace('\0', '\'');
        for (int i = 0; i < arguments.length; i++) {
            if (name.contains("{" + i + "}")) {
                name = name.replace("{" + i + "}", AnyArray.show(arguments[i]));
            }
        }
        return name;
    }
}
