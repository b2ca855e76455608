package java.lang.reflect;

import java.internal.Host;
import java.internal.Mirror;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** Finds the members and annotations of a class, for {@code Class}. */
final class Members {
    private Members() {}

    private static Object part(Class<?> type, int index) {
        Object[] members = Mirror.members(type);
        if (members != null) {
            return members[index];
        }
        if (!type.isPrimitive() && !type.isArray()) {
            Host.refuse("Reflection on the members of `" + type.getName() + "`, which is the library's, is not supported here.");
        }
        return new Object[0];
    }

    static void initialize(Class<?> type) {
        Mirror.call(((int[]) part(type, 0))[0], null, null);
    }

    static Class<?> named(String name) throws ClassNotFoundException {
        for (Object each : Mirror.classes()) {
            Class<?> type = (Class<?>) each;
            if (!type.isPrimitive() && !Mirror.isStandIn(type) && type.getName().equals(name)) {
                if (Mirror.isOwn(type)) {
                    initialize(type);
                }
                return type;
            }
        }
        for (String prefix : new String[] {"java.", "javax.", "jdk.", "org.junit.", "["}) {
            if (name.startsWith(prefix)) {
                Host.refuse("Finding `" + name + "` by its name is not supported here.");
            }
        }
        throw new ClassNotFoundException(name);
    }

    static List<Field> declaredFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Object description : (Object[]) part(type, 2)) {
            fields.add(new Field(type, (Object[]) description));
        }
        return fields;
    }

    static List<Method> declaredMethods(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Object each : (Object[]) part(type, 3)) {
            if (each instanceof Object[] description && !description[0].equals("<init>")) {
                methods.add(new Method(type, description));
            }
        }
        return methods;
    }

    static <T> List<Constructor<T>> declaredConstructors(Class<T> type) {
        List<Constructor<T>> constructors = new ArrayList<>();
        for (Object each : (Object[]) part(type, 3)) {
            if (each instanceof Object[] description && description[0].equals("<init>")) {
                constructors.add(new Constructor<>(type, description));
            }
        }
        return constructors;
    }

    /** The last comes first, as {@code javac} lists them. */
    static Class<?>[] declaredClasses(Class<?> type) {
        Class<?>[] classes = Mirror.types(part(type, 4));
        Collections.reverse(Arrays.asList(classes));
        return classes;
    }

    static <T extends Member> List<T> onlyPublic(List<T> members) {
        members.removeIf(member -> !Modifier.isPublic(member.getModifiers()));
        return members;
    }

    static Class<?>[] interfaces(Class<?> type) {
        Object[] outline = Mirror.outline(type);
        return outline == null ? new Class<?>[0] : Mirror.types(outline[2]);
    }

    /** The class, its superclasses, and then all their interfaces. */
    static List<Class<?>> ancestors(Class<?> type) {
        List<Class<?>> ancestors = new ArrayList<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            ancestors.add(each);
        }
        for (int i = 0; i < ancestors.size(); i++) {
            for (Class<?> each : interfaces(ancestors.get(i))) {
                if (!ancestors.contains(each)) {
                    ancestors.add(each);
                }
            }
        }
        return ancestors;
    }

    static List<Field> publicFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> ancestor : ancestors(type)) {
            if (Mirror.isOwn(ancestor) || !ancestor.isInterface()) {
                fields.addAll(onlyPublic(declaredFields(ancestor)));
            }
        }
        return fields;
    }

    static Field publicField(Class<?> type, String name) throws NoSuchFieldException {
        List<Field> own = onlyPublic(declaredFields(type));
        own.removeIf(field -> !field.getName().equals(name));
        return field(own.isEmpty() ? publicFields(type) : own, name);
    }

    static Field field(List<Field> fields, String name) throws NoSuchFieldException {
        for (Field field : fields) {
            if (name.equals(field.getName())) {
                return field;
            }
        }
        throw new NoSuchFieldException(name);
    }

    /** With a name, it stops at the first class that has that very method. */
    static List<Method> publicMethods(Class<?> type, String name, Class<?>[] parameters) {
        List<Method> methods = new ArrayList<>();
        boolean isConcrete = !Modifier.isAbstract(type.getModifiers());
        for (Class<?> ancestor : ancestors(type)) {
            if (isConcrete && addsNoMethods(ancestor)) {
                continue;
            }
            for (Method method : onlyPublic(declaredMethods(ancestor))) {
                boolean isInherited = ancestor == type || !ancestor.isInterface() || !method.isStatic();
                if (isInherited && find(methods, method.getName(), method.getParameterTypes()) == null) {
                    methods.add(method);
                }
            }
            if (name != null && find(methods, name, parameters) != null) {
                break;
            }
        }
        return methods;
    }

    /** Whether a class that implements it has already declared all its methods. */
    private static boolean addsNoMethods(Class<?> type) {
        return type == Comparable.class || type == Cloneable.class || type == Serializable.class || type == Runnable.class;
    }

    private static <T extends Executable> T find(List<T> candidates, String name, Class<?>[] parameters) {
        for (T candidate : candidates) {
            if (name.equals(candidate.description[0])
                    && Arrays.equals(candidate.getParameterTypes(), parameters == null ? new Class<?>[0] : parameters)) {
                return candidate;
            }
        }
        return null;
    }

    static <T extends Executable> T executable(Class<?> type, List<T> candidates, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        T found = find(candidates, name, parameters);
        if (found != null) {
            return found;
        }
        for (T candidate : candidates) {
            if (name.equals(candidate.description[0]) && mayHaveBridge(type, candidate, parameters)) {
                Host.refuse("Finding `" + name + "` by the erased types of the method that it overrides is not supported here.");
            }
        }
        String names = parameters == null ? "" : names(parameters, each -> each == null ? "null" : each.getName());
        throw new NoSuchMethodException(type.getName() + "." + name + "(" + names + ")");
    }

    private static boolean mayHaveBridge(Class<?> type, Executable method, Class<?>[] parameters) {
        return Comparable.class.isAssignableFrom(type) && method.getName().equals("compareTo")
            && Arrays.equals(parameters, new Class<?>[] {Object.class});
    }

    static String names(Class<?>[] types, Function<Class<?>, String> name) {
        StringJoiner names = new StringJoiner(",");
        for (Class<?> type : types) {
            names.add(name.apply(type));
        }
        return names.toString();
    }

    /** Those that are kept until the program runs, as all the library's are. */
    static Annotation[] annotations(Object accessors) {
        List<Annotation> kept = new ArrayList<>();
        for (int accessor : (int[]) accessors) {
            Annotation annotation = (Annotation) Mirror.call(accessor, null, null);
            if (!Mirror.isOwn(annotation.annotationType()) || isKept(annotation.annotationType())) {
                kept.add(annotation);
            }
        }
        return kept.toArray(new Annotation[0]);
    }

    private static boolean isKept(Class<?> type) {
        for (int accessor : (int[]) part(type, 1)) {
            if (Mirror.call(accessor, null, null) instanceof Retention retention) {
                return retention.value() == RetentionPolicy.RUNTIME;
            }
        }
        return false;
    }

    static Annotation[] declaredAnnotations(Class<?> type) {
        return Mirror.isOwn(type) ? annotations(part(type, 1)) : new Annotation[0];
    }

    static Annotation[] allAnnotations(Class<?> type) {
        Map<Class<?>, Annotation> all = new LinkedHashMap<>();
        if (type.getSuperclass() != null) {
            for (Annotation annotation : allAnnotations(type.getSuperclass())) {
                if (first(declaredAnnotations(annotation.annotationType()), Inherited.class) != null) {
                    all.put(annotation.annotationType(), annotation);
                }
            }
        }
        for (Annotation annotation : declaredAnnotations(type)) {
            all.put(annotation.annotationType(), annotation);
        }
        return all.values().toArray(new Annotation[0]);
    }

    static <T extends Annotation> T first(Annotation[] annotations, Class<T> type) {
        for (Annotation annotation : annotations) {
            if (type.isInstance(annotation)) {
                return (T) annotation;
            }
        }
        return null;
    }
}
