package java.io;

import java.internal.Host;
import java.internal.Mirror;
import java.lang.reflect.*;
import java.util.ArrayList;
import java.util.List;

/** What serialization must know of one of the program's classes, without its ancestors. */
final class SerialClass {
    final Class<?> type;
    /** Primitives first, and then by name. */
    final List<Field> fields;
    final long version;
    private final List<Method> methods;

    SerialClass(Class<?> type) {
        if (!Mirror.isOwn(type)) {
            Host.refuse("Serializing a `" + type.getName() + "`, or a subclass of it, is not supported here.");
        }
        if (type.getEnclosingClass() != null && !type.isMemberClass()) {
            Host.refuse("Serializing an object of a local or anonymous class is not supported here.");
        }
        this.type = type;
        methods = Members.declaredMethods(type);
        fields = Members.declaredFields(type);
        version = versionOf(type, fields);
        fields.removeIf(field -> field.isStatic() || Modifier.isTransient(field.getModifiers()));
        fields.sort((one, other) -> one.getType().isPrimitive() == other.getType().isPrimitive()
            ? one.getName().compareTo(other.getName())
            : one.getType().isPrimitive() ? -1 : 1);
    }

    /** The class and its serializable ancestors, from the top down. */
    static List<SerialClass> lineageOf(Class<?> type) {
        List<SerialClass> lineage = new ArrayList<>();
        for (Class<?> each = type; Serializable.class.isAssignableFrom(each); each = each.getSuperclass()) {
            lineage.addFirst(new SerialClass(each));
        }
        return lineage;
    }

    /** Where none is declared, it changes with the class's members, as the JDK's own number does. */
    private long versionOf(Class<?> type, List<Field> declared) {
        long version = 0;
        for (Field field : declared) {
            if (field.getName().equals("serialPersistentFields")) {
                Host.refuse("`serialPersistentFields` is not supported here.");
            }
            if (field.getName().equals("serialVersionUID") && field.isStatic() && Modifier.isFinal(field.getModifiers())
                    && Mirror.widened(get(field, null), long.class) instanceof Long number) {
                return number;
            }
            boolean isLeftOut = Modifier.isPrivate(field.getModifiers())
                && (field.isStatic() || Modifier.isTransient(field.getModifiers()));
            version += isLeftOut ? 0 : field.toString().hashCode();
        }
        List<Executable> callable = new ArrayList<>(methods);
        callable.addAll(Members.declaredConstructors(type));
        for (Executable each : callable) {
            version += Modifier.isPrivate(each.getModifiers()) ? 0 : each.toString().hashCode();
        }
        return type.isRecord() ? 0 : version;
    }

    static Object get(Field field, Object object) {
        return Mirror.call(field.numbers[1], object, null);
    }

    static void set(Field field, Object object, Object value) {
        Mirror.call(field.numbers[2], object, new Object[] {value});
    }

    /** An object on which only the constructor of its first ancestor that is not serializable has run. */
    Object blank() throws InvalidClassException {
        if (Externalizable.class.isAssignableFrom(type)) {
            for (Constructor<?> constructor : type.getConstructors()) {
                if (constructor.getParameterCount() == 0) {
                    return Mirror.call(constructor.numbers[1], null, null);
                }
            }
        } else if (((int[]) Mirror.members(type)[0])[1] >= 0) {
            return Mirror.call(((int[]) Mirror.members(type)[0])[1], null, null);
        }
        throw new InvalidClassException(type.getName(), "no valid constructor");
    }

    /** Calls the private method that takes this stream, and says whether there is one. */
    boolean callsHook(String name, Object object, Class<?> streamType, Object stream) {
        for (Method method : methods) {
            if (method.getName().equals(name) && Modifier.isPrivate(method.getModifiers()) && !method.isStatic()
                    && List.of(method.getParameterTypes()).equals(List.of(streamType)) && !type.isRecord()) {
                Mirror.call(method.numbers[1], object, new Object[] {stream});
                return true;
            }
        }
        return false;
    }

    /** What {@code writeReplace} or {@code readResolve} gives, or else the object. */
    static Object substitute(String name, Object object, List<SerialClass> lineage) {
        for (SerialClass each : lineage.reversed()) {
            for (Method method : each.methods) {
                if (method.getName().equals(name) && method.getParameterCount() == 0) {
                    boolean isHidden = Modifier.isPrivate(method.getModifiers()) && each != lineage.getLast();
                    boolean fits = !isHidden && !method.isStatic() && method.getReturnType() == Object.class;
                    return fits ? Mirror.call(method.numbers[1], object, null) : object;
                }
            }
        }
        return object;
    }
}
