package java.internal;

/** Lets formatting know a {@code BigInteger} without compiling that class for every {@code printf}. */
public interface BigWhole {
    String toString(int radix);
}
