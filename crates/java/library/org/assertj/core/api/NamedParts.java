package org.assertj.core.api;

import java.internal.Host;
import java.internal.Mirror;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;

/** Finds the part of an object that a test names: by its getter, or else its field. */
final class NamedParts {
    private NamedParts() {}

    /** The path may have dots. A null on the way gives null. */
    static Object at(Object whole, String path) {
        Object part = whole;
        for (String name : path.split("\\.")) {
            part = part == null ? null : part instanceof Map<?, ?> map ? map.get(name) : named(part, name);
        }
        return part;
    }

    static Object[] at(Object whole, String[] paths) {
        Object[] parts = new Object[paths.length];
        for (int i = 0; i < paths.length; i++) {
            parts[i] = at(whole, paths[i]);
        }
        return parts;
    }

    private static Object named(Object whole, String name) {
        try {
            String capitalized = name.substring(0, 1).toUpperCase() + name.substring(1);
            for (String getter : new String[] {"get" + capitalized, name, "is" + capitalized}) {
                for (Class<?> type = whole.getClass(); Mirror.isOwn(type); type = type.getSuperclass()) {
                    for (Method method : type.getDeclaredMethods()) {
                        if (method.getName().equals(getter) && isGetter(method)) {
                            method.setAccessible(true);
                            return method.invoke(whole);
                        }
                    }
                }
            }
            for (Class<?> type = whole.getClass(); Mirror.isOwn(type); type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (field.getName().equals(name) && !Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        return field.get(whole);
                    }
                }
            }
        } catch (ReflectiveOperationException failure) {
            Host.refuse("A getter that throws is not supported here in AssertJ, and that of `" + name + "` does.");
        }
        Host.refuse("AssertJ here finds only the parts of the program's own classes, and `" + name + "` is not one.");
        return null;
    }

    private static boolean isGetter(Method method) {
        int modifiers = method.getModifiers();
        return method.getParameterCount() == 0 && method.getReturnType() != void.class && Modifier.isPublic(modifiers) && !Modifier.isStatic(modifiers);
    }
}
