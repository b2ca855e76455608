package java.internal;

/** Lets formatting know a {@code BigDecimal} without compiling that class for every {@code printf}. */
public interface BigReal {}
