package java.lang;

/** Marks the classes that {@code Object.clone} may copy. */
public interface Cloneable {}
