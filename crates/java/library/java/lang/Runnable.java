package java.lang;

/** An action without arguments or a result. */
@FunctionalInterface
public interface Runnable {
    void run();
}
