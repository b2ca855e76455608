package java.io;

/** A marker that programs may name. Nothing here serialises objects. */
public interface Serializable {}
