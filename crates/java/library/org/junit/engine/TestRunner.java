package org.junit.engine;

import java.internal.Mirror;
import java.internal.TestHost;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Where a run of tests starts. There is an entry for each version, so that no other is compiled. */
final class TestRunner {
    private TestRunner() {}

    static void runJupiter(int[] chosen, long workPerTest) {
        run(chosen, workPerTest, type -> List.of(new JupiterGroup(type, null)));
    }

    static void runVintage(int[] chosen, long workPerTest) {
        run(chosen, workPerTest, type -> List.of(new VintageGroup(type)));
    }

    static void runBoth(int[] chosen, long workPerTest) {
        run(chosen, workPerTest, type -> List.of(new JupiterGroup(type, null), new VintageGroup(type)));
    }

    /** With none chosen, it only lists the tests. */
    private static void run(int[] chosen, long workPerTest, Function<Class<?>, List<Group>> groupsOf) {
        List<Group> groups = new ArrayList<>();
        List<Case> cases = new ArrayList<>();
        for (Class<?> type : candidates()) {
            for (Group group : groupsOf.apply(type)) {
                groups.add(group);
                cases.addAll(group.cases);
            }
        }
        if (chosen == null) {
            for (Group group : groups) {
                for (Case test : group.cases) {
                    TestHost.list(test.type.getName(), test.method.getName(), test.displayName, test.method.numbers, group.type.getName(), test.groups);
                }
            }
            return;
        }
        for (int number : chosen) {
            cases.get(number).number = number;
            cases.get(number).isChosen = true;
        }
        Limits.workPerTest = workPerTest;
        for (Group group : groups) {
            group.runChosen();
        }
    }

    private static List<Class<?>> candidates() {
        List<Class<?>> types = new ArrayList<>();
        for (Object each : Mirror.classes()) {
            Class<?> type = (Class<?>) each;
            if (!Mirror.isOwn(type) || Modifier.isAbstract(type.getModifiers()) || Modifier.isPrivate(type.getModifiers())) {
                continue;
            }
            if (type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers())) {
                types.add(type);
            }
        }
        types.sort((one, other) -> one.getName().compareTo(other.getName()));
        return types;
    }
}
