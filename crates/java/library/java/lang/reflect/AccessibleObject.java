package java.lang.reflect;

import java.internal.Mirror;
import java.lang.annotation.Annotation;

/** What fields, methods and constructors share. */
public class AccessibleObject {
    final Class<?> owner;
    final Object[] description;
    final int[] numbers;
    private boolean accessible;

    AccessibleObject(Class<?> owner, Object[] description) {
        this.owner = owner;
        this.description = description;
        numbers = (int[]) description[1];
    }

    public void setAccessible(boolean accessible) {
        this.accessible = accessible;
    }

    public final boolean trySetAccessible() {
        accessible = true;
        return true;
    }

    public boolean isAccessible() {
        return accessible;
    }

    public final boolean canAccess(Object target) {
        return accessible || isVisibleFrom(Mirror.caller());
    }

    public Annotation[] getAnnotations() {
        return Members.annotations(description[2]);
    }

    public Annotation[] getDeclaredAnnotations() {
        return getAnnotations();
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return Members.first(getAnnotations(), type);
    }

    public <T extends Annotation> T getDeclaredAnnotation(Class<T> type) {
        return getAnnotation(type);
    }

    public boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return getAnnotation(type) != null;
    }

    final boolean isStatic() {
        return Modifier.isStatic(numbers[0]);
    }

    final void checkAccess() throws IllegalAccessException {
        if (canAccess(null)) {
            return;
        }
        String modifiers = Modifier.toString(numbers[0]);
        throw new IllegalAccessException(Mirror.caller() + " cannot access a member of " + owner + " with "
            + ((numbers[0] & 7) == 0 ? "package access" : "modifiers \"" + modifiers + "\""));
    }

    private boolean isVisibleFrom(Class<?> caller) {
        if (Modifier.isPrivate(numbers[0])) {
            return caller.getNestHost() == owner.getNestHost();
        }
        if (caller.getPackageName().equals(owner.getPackageName())) {
            return true;
        }
        boolean isInherited = Modifier.isProtected(numbers[0]) && owner.isAssignableFrom(caller);
        return Modifier.isPublic(owner.getModifiers()) && (Modifier.isPublic(numbers[0]) || isInherited);
    }

    static String withSpace(int modifiers) {
        return modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
    }
}
