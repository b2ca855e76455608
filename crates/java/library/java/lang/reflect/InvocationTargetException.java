package java.lang.reflect;

/** Holds what a method threw when reflection called it. */
public class InvocationTargetException extends ReflectiveOperationException {
    public InvocationTargetException(Throwable target) {
        super(null, target);
    }

    public InvocationTargetException(Throwable target, String message) {
        super(message, target);
    }

    public Throwable getTargetException() {
        return getCause();
    }
}
