package loopsandluck;

import java.internal.Mirror;
import java.internal.TrialHost;
import java.lang.reflect.Executable;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** One of the student's classes, found as the test runs, so that what it lacks fails only the tests that need it. */
public final class StudentClass {
    /** Where a member's file is among its numbers. */
    private static final int FILE = 2;

    private static List<StudentClass> all;

    private final Class<?> type;
    private final List<Executable> constructors = new ArrayList<>();

    /** With those that it inherits from the program's other classes. */
    private final List<Executable> methods = new ArrayList<>();

    private Object shared;

    private StudentClass(Class<?> type) {
        this.type = type;
        constructors.addAll(Members.declaredConstructors(type));
        for (Class<?> each = type; each != null && Mirror.isOwn(each); each = each.getSuperclass()) {
            methods.addAll(Members.declaredMethods(each));
        }
    }

    private static List<StudentClass> all() {
        if (all == null) {
            List<StudentClass> found = new ArrayList<>();
            for (Object each : Mirror.classes()) {
                if (Mirror.isOwn((Class<?>) each) && isInWorkFile((Class<?>) each)) {
                    found.add(new StudentClass((Class<?>) each));
                }
            }
            all = found;
        }
        return all;
    }

    private static boolean isInWorkFile(Class<?> type) {
        Object[] parts = Mirror.members(type);
        Object[] members = parts == null ? new Object[0] : (Object[]) parts[3];
        return members.length > 0 && TrialHost.isWorkFile(((int[]) ((Object[]) members[0])[1])[FILE]);
    }

    static void startAnew() {
        for (StudentClass each : all()) {
            each.shared = null;
            TrialHost.forgetStatics(each.type);
        }
    }

    /** Fails the test if there is none. */
    public static StudentClass named(String name) {
        String near = null;
        for (StudentClass each : all()) {
            if (each.name().equals(name)) {
                return each;
            }
            near = isSlipFor(each.name(), name) ? each.name() : near;
        }
        throw new TrialFailure("There is no class `" + name + "`." + nearest(near));
    }

    /** The class that has most of these methods, whatever it is called. Fails the test if none has any. */
    public static StudentClass withMethods(String... names) {
        StudentClass best = null;
        int most = 0;
        for (StudentClass each : all()) {
            int score = 0;
            for (String name : names) {
                score += each.has(name) ? 2 : each.nearestTo(name) != null ? 1 : 0;
            }
            if (score > most && !each.constructors.isEmpty()) {
                best = each;
                most = score;
            }
        }
        if (best == null) {
            throw new TrialFailure("No class has a method `" + names[0] + "`.");
        }
        return best;
    }

    public String name() {
        return type.getSimpleName();
    }

    public Class<?> type() {
        return type;
    }

    public boolean has(String method) {
        for (Executable each : methods) {
            if (each.getName().equals(method)) {
                return true;
            }
        }
        return false;
    }

    /** Fails the test unless a driver could call it with arguments of these types. It may be static or not. */
    public StudentMethod method(String name, Class<?>... parameters) {
        Executable found = find(methods, name, parameters);
        String wanted = signature(name, parameters);
        if (found == null) {
            Executable near = nearestTo(name);
            String other = near == null ? null : signature(near.getName(), near.getParameterTypes());
            throw new TrialFailure("There is no method `" + wanted + "`." + nearest(other));
        }
        if (Modifier.isPrivate(found.getModifiers())) {
            throw new TrialFailure("`" + wanted + "` is private, so no other class can call it.");
        }
        return new StudentMethod(this, (Method) found);
    }

    /** A trial of the program as {@code java} would launch it: from this class, or else from another with a main. */
    public Trial main() {
        StudentClass owner = has("main") ? this : withMethods("main");
        boolean takesNone = find(owner.methods, "main", String[].class) == null && find(owner.methods, "main") != null;
        StudentMethod main = takesNone ? owner.method("main") : owner.method("main", String[].class);
        Object[] arguments = takesNone ? new Object[0] : new Object[] {new String[0]};
        return Trial.of("main", () -> main.call(arguments)).fresh().mayExit();
    }

    /** A new object, by the constructor that takes these arguments. */
    public Object make(Object... arguments) {
        for (Executable constructor : constructors) {
            if (!Modifier.isPrivate(constructor.getModifiers()) && StudentMethod.fits(constructor, arguments)) {
                if (Modifier.isAbstract(type.getModifiers()) || constructor.numbers[1] < 0) {
                    throw new TrialFailure("No object of `" + name() + "` can be made with `new`.");
                }
                return Mirror.call(constructor.numbers[1], null, arguments);
            }
        }
        throw new TrialFailure("There is no constructor for another class to call as `new " + StudentMethod.written(name(), arguments) + "`.");
    }

    /** The object that methods are called on when a test names none. It lasts until a trial is fresh. */
    Object shared() {
        if (shared == null) {
            shared = make();
        }
        return shared;
    }

    /** One whose parameters are just these, or else one that accepts them. */
    private static Executable find(List<Executable> candidates, String name, Class<?>... given) {
        Executable wider = null;
        for (Executable each : candidates) {
            if (!each.getName().equals(name) || each.getParameterCount() != given.length) {
                continue;
            }
            Class<?>[] own = each.getParameterTypes();
            boolean isExact = true;
            boolean accepts = true;
            for (int i = 0; i < own.length; i++) {
                isExact &= own[i] == given[i];
                accepts &= Mirror.isSubtype(Mirror.wrapper(given[i]), Mirror.wrapper(own[i]));
            }
            if (isExact) {
                return each;
            }
            wider = accepts && wider == null ? each : wider;
        }
        return wider;
    }

    private Executable nearestTo(String name) {
        Executable near = null;
        for (Executable each : methods) {
            if (each.getName().equals(name) || near == null && isSlipFor(each.getName(), name)) {
                near = each;
            }
        }
        return near;
    }

    /** Whether, case aside, they differ only in a short stretch. */
    private static boolean isSlipFor(String written, String wanted) {
        String one = written.toLowerCase();
        String other = wanted.toLowerCase();
        int shorter = Math.min(one.length(), other.length());
        int start = 0;
        while (start < shorter && one.charAt(start) == other.charAt(start)) {
            start++;
        }
        int tail = 0;
        while (start + tail < shorter && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
            tail++;
        }
        int longer = Math.max(one.length(), other.length());
        return 5 * (start + tail) >= 3 * longer;
    }

    private static String nearest(String name) {
        return name == null ? "" : " The nearest is `" + name + "`, but it must be just as the task has it.";
    }

    private static String signature(String name, Class<?>[] parameters) {
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (Class<?> parameter : parameters) {
            text.add(parameter.getSimpleName());
        }
        return text.toString();
    }
}
