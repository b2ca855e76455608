package java.internal;

/** Marks what {@code %t} takes, so that formatting need not load the classes of dates. */
public interface Moment {}
