package java.lang.annotation;

/** What every annotation extends. */
public interface Annotation {
    Class<? extends Annotation> annotationType();
}
