package loopsandluck;

import java.internal.AnyArray;
import java.internal.Mirror;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringJoiner;

/** One of the student's methods. A call throws just what the method throws. */
public final class StudentMethod {
    private final StudentClass owner;
    private final Method method;
    private final int accessor;
    private final boolean isStatic;

    StudentMethod(StudentClass owner, Method method) {
        this.owner = owner;
        this.method = method;
        accessor = method.numbers[1];
        isStatic = Modifier.isStatic(method.getModifiers());
    }

    /** Fails the test unless it is declared to return this type, or a kind of it. */
    public StudentMethod returning(Class<?> type) {
        Class<?> own = method.getReturnType();
        if (!Mirror.isSubtype(Mirror.wrapper(own), Mirror.wrapper(type))) {
            throw new TrialFailure("`" + name() + "` should be declared to return `" + type.getSimpleName()
                + "`, not `" + own.getSimpleName() + "`.");
        }
        return this;
    }

    public String name() {
        return method.getName();
    }

    public boolean isStatic() {
        return isStatic;
    }

    /** A trial of one call, which is named by its arguments. */
    public Trial trial(Object... arguments) {
        return Trial.returning(written(name(), arguments), () -> call(arguments));
    }

    /** Unless it is static, it is called on one object, made with no arguments, until a trial is fresh. */
    public Object call(Object... arguments) {
        return callOn(isStatic ? null : owner.shared(), arguments);
    }

    public Object callOn(Object object, Object... arguments) {
        if (!fits(method, arguments) || !isStatic && !owner.type().isInstance(object)) {
            throw Feedback.unsure("The test calls `" + name() + "` with arguments that do not fit it.");
        }
        return Mirror.call(accessor, isStatic ? null : object, arguments);
    }

    static boolean fits(Executable member, Object[] arguments) {
        Object[] parameters = (Object[]) member.description[4];
        boolean fits = parameters.length == arguments.length;
        for (int i = 0; fits && i < parameters.length; i++) {
            Class<?> type = (Class<?>) parameters[i];
            fits = arguments[i] == null ? !type.isPrimitive() : Mirror.wrapper(type).isInstance(arguments[i]);
        }
        return fits;
    }

    /** A call as Java writes it. */
    static String written(String name, Object[] arguments) {
        StringJoiner call = new StringJoiner(", ", name + "(", ")");
        for (Object argument : arguments) {
            String mark = argument instanceof String ? "\"" : argument instanceof Character ? "'" : "";
            call.add(mark + AnyArray.show(argument) + mark);
        }
        return call.toString();
    }
}
