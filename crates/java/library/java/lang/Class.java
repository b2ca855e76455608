package java.lang;

import java.internal.Host;
import java.internal.Launcher;
import java.internal.Mirror;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.reflect.*;
import java.net.URL;

/** There is one for each class. The compiler declares a method here only when something names it. */
public final class Class<T> implements Serializable {
    /** Its place in the machine's table of classes. */
    private int index;

    private Class() {}

    public native String getName();

    public native String getSimpleName();

    public native boolean isInterface();

    public native boolean isPrimitive();

    public native boolean isInstance(Object object);

    public native boolean isArray();

    @Override
    public String toString() {
        if (isPrimitive()) {
            return getName();
        }
        return (isInterface() ? "interface " : "class ") + getName();
    }

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return Members.named(name);
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getCanonicalName() {
        Class<?> outer = isArray() ? getComponentType() : getEnclosingClass();
        if (outer == null) {
            return getName();
        }
        String name = isArray() || isMemberClass() ? outer.getCanonicalName() : null;
        return name == null ? null : name + (isArray() ? "[]" : "." + getSimpleName());
    }

    public String getPackageName() {
        if (isArray()) {
            return getComponentType().getPackageName();
        }
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    public Class<?> getComponentType() {
        return Mirror.componentType(this);
    }

    public boolean isAssignableFrom(Class<?> other) {
        return Mirror.isSubtype(other, this);
    }

    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    public <U> Class<? extends U> asSubclass(Class<U> ancestor) {
        if (!ancestor.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return (Class<? extends U>) (Object) this;
    }

    public int getModifiers() {
        return Mirror.modifiers(this);
    }

    public boolean isEnum() {
        return (getModifiers() & Mirror.ENUM) != 0;
    }

    public boolean isAnnotation() {
        return (getModifiers() & Mirror.ANNOTATION) != 0;
    }

    public boolean isRecord() {
        return (Object) getSuperclass() == Record.class;
    }

    public boolean isAnonymousClass() {
        return getSimpleName().isEmpty();
    }

    public boolean isMemberClass() {
        Class<?> outer = getEnclosingClass();
        return outer != null && getName().equals(outer.getName() + "$" + getSimpleName());
    }

    public Class<? super T> getSuperclass() {
        Object[] outline = Mirror.outline(this);
        return (Class<? super T>) (outline != null ? outline[1] : isArray() ? Object.class : null);
    }

    public Class<?>[] getInterfaces() {
        if (isArray()) {
            return new Class<?>[] {Cloneable.class, Serializable.class};
        }
        if (!Mirror.isOwn(this) && !isPrimitive() && (Object) this != Object.class) {
            Host.refuse("Listing the interfaces of `" + getName() + "`, which is the library's, is not supported here.");
        }
        return Members.interfaces(this);
    }

    public Class<?> getEnclosingClass() {
        Object[] outline = Mirror.outline(this);
        return outline == null ? null : (Class<?>) outline[3];
    }

    public Class<?> getDeclaringClass() {
        return isMemberClass() ? getEnclosingClass() : null;
    }

    public Class<?> getNestHost() {
        return getEnclosingClass() == null ? this : getEnclosingClass().getNestHost();
    }

    public Class<?>[] getDeclaredClasses() {
        return Members.declaredClasses(this);
    }

    public T[] getEnumConstants() {
        if (!isEnum()) {
            return null;
        }
        try {
            return (T[]) getDeclaredMethod("values").call(null, null);
        } catch (ReflectiveOperationException failure) {
            return null;
        }
    }

    public Field[] getDeclaredFields() {
        return Members.declaredFields(this).toArray(new Field[0]);
    }

    public Field[] getFields() {
        return Members.publicFields(this).toArray(new Field[0]);
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return Members.field(Members.declaredFields(this), name);
    }

    public Field getField(String name) throws NoSuchFieldException {
        return Members.publicField(this, name);
    }

    public Method[] getDeclaredMethods() {
        return Members.declaredMethods(this).toArray(new Method[0]);
    }

    public Method[] getMethods() {
        return Members.publicMethods(this, null, null).toArray(new Method[0]);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return Members.executable(this, Members.declaredMethods(this), name, parameters);
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return Members.executable(this, Members.publicMethods(this, name, parameters), name, parameters);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        return Members.declaredConstructors(this).toArray(new Constructor<?>[0]);
    }

    public Constructor<?>[] getConstructors() {
        return Members.onlyPublic(Members.declaredConstructors(this)).toArray(new Constructor<?>[0]);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return Members.executable(this, Members.declaredConstructors(this), "<init>", parameters);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return Members.executable(this, Members.onlyPublic(Members.declaredConstructors(this)), "<init>", parameters);
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException missing) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(missing);
        } catch (InvocationTargetException failure) {
            throw Launcher.rethrow(failure.getCause());
        }
    }

    public Annotation[] getDeclaredAnnotations() {
        return Members.declaredAnnotations(this);
    }

    public Annotation[] getAnnotations() {
        return Members.allAnnotations(this);
    }

    public <A extends Annotation> A getAnnotation(Class<A> type) {
        return Members.first(getAnnotations(), type);
    }

    public boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return getAnnotation(type) != null;
    }

    public ClassLoader getClassLoader() {
        return Mirror.isOwn(this) ? ClassLoader.getSystemClassLoader() : null;
    }

    public URL getResource(String name) {
        return ClassLoader.getSystemResource(ClassLoader.pathFrom(this, name));
    }

    public InputStream getResourceAsStream(String name) {
        return ClassLoader.getSystemResourceAsStream(ClassLoader.pathFrom(this, name));
    }
}
