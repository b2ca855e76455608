package org.junit.runner;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;

/** Tells a rule which test or class it surrounds. */
public class Description {
    private final Class<?> type;
    private final Method method;
    private final String label;

    Description(Class<?> type, Method method, String label) {
        this.type = type;
        this.method = method;
        this.label = label == null ? "" : label;
    }

    public Class<?> getTestClass() {
        return type;
    }

    public String getClassName() {
        return type.getName();
    }

    public String getMethodName() {
        return method == null ? null : method.getName() + label;
    }

    public String getDisplayName() {
        return method == null ? getClassName() : getMethodName() + "(" + getClassName() + ")";
    }

    public boolean isTest() {
        return method != null;
    }

    public boolean isSuite() {
        return method == null;
    }

    public <T extends Annotation> T getAnnotation(Class<T> wanted) {
        return method == null ? type.getAnnotation(wanted) : method.getAnnotation(wanted);
    }

    public Collection<Annotation> getAnnotations() {
        return Arrays.asList(method == null ? type.getAnnotations() : method.getAnnotations());
    }

    public String toString() {
        return getDisplayName();
    }
}
