package java.lang;

/** What a {@code Scanner} can read from. Here that is only a {@code Reader}. */
public interface Readable {}
