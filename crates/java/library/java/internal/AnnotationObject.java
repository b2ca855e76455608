package java.internal;

/** The superclass of the class that the compiler writes for each use of an annotation. */
public abstract class AnnotationObject {
    @Override
    public boolean equals(Object other) {
        return this == other || other instanceof AnnotationObject && refuse() == null;
    }

    @Override
    public int hashCode() {
        return refuse().hashCode();
    }

    @Override
    public String toString() {
        return refuse();
    }

    private static String refuse() {
        Host.refuse("Printing, comparing or hashing an annotation is not supported here.");
        return null;
    }
}
