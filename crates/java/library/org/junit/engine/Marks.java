package org.junit.engine;

import java.internal.Mirror;
import java.lang.annotation.Annotation;
import java.lang.reflect.Members;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds annotations as JUnit 5 does: also on other annotations, and on a class's ancestors. */
final class Marks {
    private Marks() {}

    static <T extends Annotation> T on(Method method, Class<T> wanted) {
        return Members.first(all(method.getAnnotations()), wanted);
    }

    static <T extends Annotation> T on(Class<?> type, Class<T> wanted) {
        for (Class<?> ancestor : Members.ancestors(type)) {
            T found = Members.first(all(ancestor.getDeclaredAnnotations()), wanted);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    static Annotation[] all(Annotation[] direct) {
        List<Annotation> all = new ArrayList<>(Arrays.asList(direct));
        List<Class<?>> opened = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Class<?> type = all.get(i).annotationType();
            if (Mirror.isOwn(type) && !opened.contains(type)) {
                opened.add(type);
                all.addAll(Arrays.asList(type.getDeclaredAnnotations()));
            }
        }
        return all.toArray(direct);
    }
}
