package java.lang;

/** The type argument that stands for no value. */
public final class Void {
    private Void() {}
}
