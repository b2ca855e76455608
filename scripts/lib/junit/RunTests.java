import java.io.*;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.*;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

/** Runs a folder of classes on the real JUnit, and prints a line for each result, as we do. */
public class RunTests implements TestExecutionListener {
    private final PrintStream out = System.out;
    private final Set<TestIdentifier> reported = new HashSet<>();
    private final Map<String, List<String>> linesByClass = new TreeMap<>();
    private TestPlan plan;

    public static void main(String[] arguments) {
        RunTests listener = new RunTests();
        System.setOut(System.err);
        var classes = DiscoverySelectors.selectClasspathRoots(Set.of(Path.of(arguments[0])));
        var request = LauncherDiscoveryRequestBuilder.request().selectors(classes).build();
        LauncherFactory.create().execute(request, listener);
        listener.linesByClass.values().forEach(lines -> lines.forEach(listener.out::println));
        // A test that timed out may still be running.
        System.exit(0);
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        this.plan = plan;
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        boolean isGiven = !reason.isEmpty() && !reason.endsWith(" is @Disabled");
        report(test, "skip", isGiven ? reason : null);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable thrown = result.getThrowable().orElse(null);
        if (thrown == null) {
            if (test.isTest()) {
                report(test, "pass", null);
            }
            return;
        }
        boolean isSkipped = result.getStatus() == TestExecutionResult.Status.ABORTED;
        String message = isSkipped || thrown instanceof AssertionError ? thrown.getMessage() : null;
        boolean isSilent = message == null || message.isEmpty();
        report(test, isSkipped ? "skip" : "fail", isSilent ? thrown.toString() : message);
    }

    /** What happens to a class is the result of each test inside that has none yet. */
    private void report(TestIdentifier test, String verdict, String message) {
        MethodSource method = methodOf(test);
        if (method == null && !test.isTest()) {
            plan.getChildren(test).forEach(child -> report(child, verdict, message));
            return;
        }
        if (!reported.add(test)) {
            return;
        }
        String name = test.getDisplayName();
        String line = verdict + " " + name;
        if (method != null) {
            line = verdict + " " + method.getClassName() + "." + method.getMethodName();
            if (methodOf(plan.getParent(test).orElseThrow()) != null) {
                line += " " + name;
            } else if (test.getUniqueId().contains("vintage") && name.endsWith("]")) {
                line += " " + name.substring(name.indexOf('['));
            }
        }
        line += message == null ? "" : "  " + message;
        String owner = method == null ? "" : ownerOf(method.getJavaClass());
        linesByClass
            .computeIfAbsent(owner, _ -> new ArrayList<>())
            .add(line.replace("\n", "\\n").replace("\r", "\\r"));
    }

    /** Classes run in no fixed order, but an inner class runs with the one around it. */
    private static String ownerOf(Class<?> type) {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        return isInner ? ownerOf(type.getEnclosingClass()) : type.getName();
    }

    private static MethodSource methodOf(TestIdentifier test) {
        return test.getSource().orElse(null) instanceof MethodSource method ? method : null;
    }
}
